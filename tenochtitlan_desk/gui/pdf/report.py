"""The final report: result, cities, the course of the rates, the counts against the journal, story and rules."""

from math import ceil

from tenochtitlan_desk.art.palette import WHITE, ink_on
from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.documents.exports.figures import Figures
from tenochtitlan_desk.documents.exports.occasion import date_text, game_title, rules_used
from tenochtitlan_desk.gui.pdf.canvas import GREY, INK, MARGIN, PALE, Box, Canvas, drawn
from tenochtitlan_desk.gui.pdf.city import draw_city
from tenochtitlan_desk.gui.pdf.layout import table, titled_page
from tenochtitlan_desk.gui.pdf.marks import bricks_badge, team_badge
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.evaluation.audit import Audit
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import team_name, tr
from tenochtitlan_desk.wording.story import moment_text, question_text, trading_text

_WIDTH = 210 - 2 * MARGIN
_BADGE = 40
_MOST_FINDINGS = 10


def report_pdf(state: GameState, audit: Audit) -> bytes:
    def draw(canvas: Canvas) -> None:
        for page in (_result_page, _rates_page, _counts_page):
            page(canvas, state, audit)
        _story_page(canvas, state)
        _rules_page(canvas, state.rules)

    return drawn(_title(state), draw)


def _title(state: GameState) -> str:
    return tr("Final report: {game}", game=game_title(state))


def _result_page(canvas: Canvas, state: GameState, audit: Audit) -> None:
    y = titled_page(canvas, _title(state))
    canvas.text((MARGIN, 12, _WIDTH, 4), date_text(state), 4, bold=True, align="right")
    y = _section(canvas, y, figures.result(state), figures.roofs_text(audit))
    _cities(canvas, state, _score_bars(canvas, state, y) + 4)


def _rates_page(canvas: Canvas, state: GameState, audit: Audit) -> None:
    y = titled_page(canvas, tr("The rates during the game"))
    canvas.text(
        (MARGIN, y - 2, _WIDTH, 5), tr("Gold for one stone, by minute. Shaded: the gutter was empty."), 3.4
    )
    for index, colour in enumerate(COLOURS):
        _rate_chart(canvas, state.rules, audit, colour, (MARGIN + 8, y + 16 + 62 * index, _WIDTH - 10, 43))


def _counts_page(canvas: Canvas, state: GameState, audit: Audit) -> None:
    y = titled_page(canvas, tr("Counted and expected"))
    y = _section(canvas, y, figures.gutters(state, audit))
    y = _section(canvas, y, figures.tills(state, audit))
    y = _section(canvas, y, figures.balance(state, audit), figures.balance_note(audit))
    _findings(canvas, figures.open_findings(state), y)


def _story_page(canvas: Canvas, state: GameState) -> None:
    rules, moments = state.rules, sorted(story.moments(state), key=lambda m: (m.at_ms is None, m.at_ms or 0))
    traded = [f"{team_name(rules, d)}: {trading_text(t)}" for d, t in story.trading(state).items()]
    asked = [f"{moment_text(rules, m)} {question_text(rules, m)}" for m in story.questions(state)]
    parts = {
        tr("Moments"): [moment_text(rules, moment) for moment in moments],
        tr("Who traded how much?"): traded
        and [*traded, tr("Only trades for which the stand noted the district.")],
        tr("To talk it over"): asked,
    }
    y = titled_page(canvas, tr("The story of the game")) if moments else 0
    for title, lines in parts.items():
        y = _heading(canvas, y + 3, title) if lines else y
        for line in lines:
            y = canvas.paragraph(MARGIN, y, _WIDTH, line, 3.9) + 2


def _rules_page(canvas: Canvas, rules: Rules) -> None:
    used = rules_used(rules)
    y = titled_page(canvas, used.title)
    height = min(7, (canvas.height - MARGIN - y) / (len(used.rows) + 1))
    table(canvas, (MARGIN, y), [86, 48, 48], [used.headings, *used.rows], row_height=height)


def _heading(canvas: Canvas, y: float, text: str) -> float:
    canvas.text((MARGIN, y, _WIDTH, 8), text, 4.8, bold=True)
    return y + 9


def _section(canvas: Canvas, y: float, part: Figures, note: str = "") -> float:
    widths = [_WIDTH / len(part.headings)] * len(part.headings)
    y = table(canvas, (MARGIN, _heading(canvas, y, part.title)), widths, [part.headings, *part.rows])
    return (canvas.paragraph(MARGIN, y + 2, _WIDTH, note, 3.4) if note else y) + 4


def _score_bars(canvas: Canvas, state: GameState, y: float) -> float:
    y = _heading(canvas, y, *figures.headings("points"))
    best = max(*state.scores.values(), 1)
    for district, standing in sorted(state.standings.items(), key=lambda item: item[1].rank):
        team_badge(canvas, (MARGIN, y, _BADGE, 8), state.rules, district)
        length = (_WIDTH - _BADGE - 20) * standing.score / best
        canvas.box((MARGIN + _BADGE + 3, y + 1, length, 6), fill=state.rules.shade(district), line=0.3)
        canvas.text((MARGIN + _BADGE + 5 + length, y, 15, 8), str(standing.score), 4.5, bold=True)
        y += 10
    return y


def _cities(canvas: Canvas, state: GameState, y: float) -> None:
    y = _heading(canvas, y, tr("The four cities"))
    for district in COLOURS:
        team_badge(canvas, (MARGIN, y + 12, _BADGE, 8), state.rules, district)
        box = MARGIN + _BADGE + 3, y, _WIDTH - _BADGE - 3, 31
        draw_city(canvas, box, state.rules, district, state.buildings(district), widest=24)
        canvas.line([(MARGIN, y + 32), (MARGIN + _WIDTH, y + 32)], ink=GREY)
        y += 33


def _rate_chart(canvas: Canvas, rules: Rules, audit: Audit, colour: Colour, box: Box) -> None:
    left, top, width, height = box
    minutes = max(ceil(audit.played_ms / MINUTE_MS), 1)

    def x_of(millis: int) -> float:
        return left + width * min(millis / MINUTE_MS, minutes) / minutes

    def y_of(price: int) -> float:
        return top + height * (1 - price / rules.zones)

    bricks_badge(canvas, (left, top - 9, _BADGE, 7), rules, colour)
    for price in range(rules.zones, -1, -ceil(rules.zones / 4)):
        canvas.line([(left, y_of(price)), (left + width, y_of(price))], ink=PALE)
        canvas.text((left - 8, y_of(price) - 2, 6, 4), str(price), 3, align="right", ink=GREY)
    for minute in range(0, minutes + 1, next(step for step in (1, 5, 10, 30, 60) if minutes <= 12 * step)):
        canvas.text(
            (x_of(minute * MINUTE_MS) - 5, top + height + 1, 10, 4), str(minute), 3, align="centre", ink=GREY
        )
    canvas.line([(left, top), (left, top + height), (left + width, top + height)], ink=GREY)
    if audit.gutters[colour].stock.expected is None:
        return
    history = audit.gutters[colour].history
    course = []
    for (since, stock), until in zip(history, [*(at for at, _ in history[1:]), audit.played_ms], strict=True):
        if stock == 0 and until > since:
            canvas.box((x_of(since), top, x_of(until) - x_of(since), height), fill="#F2B8B5")
        course += [(x_of(since), y_of(rate(rules, stock))), (x_of(until), y_of(rate(rules, stock)))]
    shade = rules.shade(colour)
    canvas.line(course, 0.6, ink=shade if ink_on(shade) == WHITE else INK)


def _findings(canvas: Canvas, part: Figures, y: float) -> None:
    if not part.rows:
        return
    y = _heading(canvas, y, part.title)
    for shown, (text,) in enumerate(part.rows):
        if shown == _MOST_FINDINGS or y > canvas.height - 28:
            more = tr("… and {n} more. The workbook lists them all.", n=len(part.rows) - shown)
            canvas.paragraph(MARGIN, y, _WIDTH, more, 3.2, bold=True)
            return
        y = canvas.paragraph(MARGIN, y, _WIDTH, str(text), 3.2) + 1.5
