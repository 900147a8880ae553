"""The final report: result, cities, the course of the rates, and the counts against the journal."""

from math import ceil

from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.documents.exports.figures import Figures
from tenochtitlan_desk.gui.pdf.canvas import GREY, INK, MARGIN, PALE, Box, Canvas, ink_on
from tenochtitlan_desk.gui.pdf.parts import ROOF_RED, badge, table, titled_page
from tenochtitlan_desk.rules.building import KINDS, Building, colour_count, points
from tenochtitlan_desk.rules.evaluation.audit import Audit
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import game_name, kind_name, tr

_WIDTH = 210 - 2 * MARGIN
_MOST_FINDINGS = 10


def report_pdf(state: GameState, audit: Audit) -> bytes:
    title = tr("Final report: {game}", game=game_name(state.game))
    if state.game.practice and state.game.name:
        title += f" ({tr('Practice game')})"
    canvas = Canvas(title)
    y = _section(canvas, titled_page(canvas, title), figures.result(state), figures.roofs_text(audit))
    _cities(canvas, state, _score_bars(canvas, state, y) + 6)

    y = titled_page(canvas, tr("The rates during the game"))
    canvas.text(
        (MARGIN, y - 2, _WIDTH, 5), tr("Gold for one stone, by minute. Red: the gutter was empty."), 3.4
    )
    for index, colour in enumerate(COLOURS):
        _rate_chart(canvas, state.rules, audit, colour, (MARGIN + 8, y + 16 + 62 * index, _WIDTH - 10, 43))

    y = titled_page(canvas, tr("Counted and expected"))
    y = _section(canvas, y, figures.gutters(state, audit))
    y = _section(canvas, y, figures.tills(state, audit))
    y = _section(canvas, y, figures.balance(state, audit), figures.balance_note(audit))
    _findings(canvas, figures.open_findings(state), y)
    return canvas.finish()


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
        badge(canvas, (MARGIN, y, 26, 8), state.rules, district)
        length = (_WIDTH - 46) * standing.score / best
        canvas.box((MARGIN + 29, y + 1, length, 6), fill=state.rules.shade(district), line=0.3)
        canvas.text((MARGIN + 31 + length, y, 15, 8), str(standing.score), 4.5, bold=True)
        y += 10
    return y


def _cities(canvas: Canvas, state: GameState, y: float) -> None:
    y = _heading(canvas, y, tr("The four cities"))
    cities = {district: [b for b in state.buildings(district) if b.floors] for district in COLOURS}
    pitch = min(15, (_WIDTH - 29) / max(1, *map(len, cities.values())))
    for district, city in cities.items():
        badge(canvas, (MARGIN, y + 13, 26, 8), state.rules, district)
        canvas.line([(MARGIN + 29, y + 21), (MARGIN + _WIDTH, y + 21)], 0.4)
        for index, building in enumerate(sorted(city, key=lambda b: -points(state.rules, b))):
            _building(canvas, state.rules, district, building, (MARGIN + 29 + index * pitch, y + 21), pitch)
        y += 32


def _building(
    canvas: Canvas,
    rules: Rules,
    district: Colour,
    building: Building,
    foot: tuple[float, float],
    pitch: float,
) -> None:
    x, ground = foot
    width = pitch * 0.85 * colour_count(building.kind) / colour_count(KINDS[-1])
    left, floor = x + (pitch - width) / 2, 15 / max(rules.max_floors, building.floors)
    for level in range(1, building.floors + 1):
        canvas.box((left, ground - level * floor, width, floor), fill=rules.shade(district), line=0.25)
    for step in range(2 * building.roof):
        top = ground - building.floors * floor - 1.8 * (step + 1)
        canvas.box((left + step * width / 4, top, width * (1 - step / 2), 1.8), fill=ROOF_RED)
    canvas.text((x, ground + 0.5, pitch * 0.95, 4), kind_name(building.kind), 2.8, align="centre")
    canvas.text((x, ground + 4, pitch * 0.95, 4), str(points(rules, building)), 3, bold=True, align="centre")


def _rate_chart(canvas: Canvas, rules: Rules, audit: Audit, colour: Colour, box: Box) -> None:
    left, top, width, height = box
    minutes = max(ceil(audit.played_ms / MINUTE_MS), 1)

    def x_of(millis: int) -> float:
        return left + width * min(millis / MINUTE_MS, minutes) / minutes

    def y_of(price: int) -> float:
        return top + height * (1 - price / rules.zones)

    badge(canvas, (left, top - 9, 26, 7), rules, colour)
    for price in range(rules.zones, -1, -ceil(rules.zones / 4)):
        canvas.line([(left, y_of(price)), (left + width, y_of(price))], ink=PALE)
        canvas.text((left - 8, y_of(price) - 2, 6, 4), str(price), 3, align="right", ink=GREY)
    for minute in range(0, minutes + 1, next(step for step in (1, 5, 10, 30, 60) if minutes <= 12 * step)):
        canvas.text(
            (x_of(minute * MINUTE_MS) - 5, top + height + 1, 10, 4), str(minute), 3, align="centre", ink=GREY
        )
    canvas.line([(left, top), (left, top + height), (left + width, top + height)], ink=GREY)
    history = audit.gutters[colour].history
    course = []
    for (since, stock), until in zip(history, [*(at for at, _ in history[1:]), audit.played_ms], strict=True):
        if stock == 0 and until > since:
            canvas.box((x_of(since), top, x_of(until) - x_of(since), height), fill="#F2B8B5")
        course += [(x_of(since), y_of(rate(rules, stock))), (x_of(until), y_of(rate(rules, stock)))]
    shade = rules.shade(colour)
    canvas.line(course, 0.6, ink=INK if ink_on(shade) == INK else shade)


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
