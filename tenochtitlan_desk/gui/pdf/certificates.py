"""Certificates: a district's with its place, points and city; blank ones; and a half page for each child.

The paper stays white, and only the emblem and the city take colour.
"""

from collections import Counter

from tenochtitlan_desk.art.drawing import Drawing, placed, use
from tenochtitlan_desk.art.emblems import disc, shield
from tenochtitlan_desk.art.palette import DEEP
from tenochtitlan_desk.documents.exports.figures import headings
from tenochtitlan_desk.documents.exports.occasion import date_text, game_title
from tenochtitlan_desk.documents.print_kit.amounts import district_size
from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import GREY, MARGIN, Box, Canvas, drawn
from tenochtitlan_desk.gui.pdf.city import draw_city
from tenochtitlan_desk.gui.pdf.layout import GAME_TITLE
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.result import is_provisional
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import team_name, tr, trn

_LEFT = MARGIN + 10
_WIDTH = 210 - 2 * _LEFT


def certificates_pdf(state: GameState) -> bytes:
    """In the order of the colours, so that the top sheet does not give the winner away."""

    def draw(canvas: Canvas) -> None:
        for district in COLOURS:
            _certificate(canvas, state, district)

    return drawn(f"{tr('Certificates')}: {game_title(state)}", draw)


def draw_blank_certificates(canvas: Canvas, rules: Rules) -> None:
    for district in COLOURS:
        _district_page(canvas, rules, district)
        _blank(canvas, _LEFT + 14, 172, 60, headings("rank")[0])
        _blank(canvas, _LEFT + 88, 172, 60, tr("Points"))
        drawings.skyline(canvas, (_LEFT, 186, _WIDTH, 60))
        _blank(canvas, _LEFT, 264, 72, tr("Place and date"))
        _blank(canvas, _LEFT + 90, 264, 72, tr("Signature of the leader"))


def draw_child_certificates(canvas: Canvas, rules: Rules) -> None:
    """As many for each district as the largest has children."""
    owners = [district for district in COLOURS for _ in range(district_size(rules))]
    for index, district in enumerate(owners):
        y, left, width = index % 2 * 148.5, 84, 102
        if not y:
            canvas.page()
            canvas.line([(0, 148.5), (210, 148.5)], ink=GREY, dashed=True)
        _frame(canvas, (10, y + 10, 190, 128.5), 4)
        canvas.art((22, y + 27, 56, 66), shield(district, rules.shade(district)))
        canvas.label((22, y + 95, 56, 14), team_name(rules, district), 8, bold=True, align="centre")
        canvas.text((left, y + 24, width, 20), tr("Certificate"), 17, bold=True, align="centre")
        canvas.text((left, y + 44, width, 7), GAME_TITLE, 5.2, align="centre")
        _blank(canvas, left, y + 74, width, tr("Name of the child"))
        thanks = tr("ran, traded and built, so that Tenochtitlan stands again after the flood.")
        canvas.block((left, y + 84, width, 16), thanks, 5, align="centre")
        _blank(canvas, left, y + 119, 46, tr("Place and date"))
        _blank(canvas, left + 52, y + 119, 50, tr("Signature of the leader"))


def _certificate(canvas: Canvas, state: GameState, district: Colour) -> None:
    rules, buildings = state.rules, [building for building in state.buildings(district) if building.floors]
    _district_page(canvas, rules, district)
    _line(canvas, 152, _place(state, district), 12, bold=True)
    score = trn("{n} point", "{n} points", state.scores[district])
    _line(canvas, 168, f"{score} · {trn('{n} building', '{n} buildings', len(buildings))}", 6.5)
    if buildings:
        draw_city(canvas, (_LEFT, 180, _WIDTH, 62), rules, district, buildings, widest=36)
        ripples = "".join(use("ripple", x, edge=DEEP) for x in range(0, 1700, 140))
        canvas.art((_LEFT, 244, _WIDTH, 4), Drawing((-50, -22, 1780, 34), ripples))
    else:
        drawings.skyline(canvas, (_LEFT, 186, _WIDTH, 60))
    if state.game.name or state.game.practice:
        canvas.label((_LEFT, 253, 84, 11), game_title(state), 4.6, bold=True)
    canvas.text((_LEFT, 264, 84, 6), date_text(state), 4.6)
    _blank(canvas, _LEFT + 90, 264, 72, tr("Signature of the leader"))
    if is_provisional(state):
        stamp = (50, 84, 110, 24)
        canvas.box(stamp, fill="#FFFFFF", line=1)
        canvas.text(stamp, tr("provisional"), 15, bold=True, align="centre")


def _district_page(canvas: Canvas, rules: Rules, district: Colour) -> None:
    canvas.page()
    _frame(canvas, (10, 10, 190, 277), 5.5)
    _line(canvas, 23, tr("Certificate"), 21, bold=True)
    _line(canvas, 48, GAME_TITLE, 6.5)
    crest = use("sun", fill=rules.shade(district)) + placed(
        disc(district, rules.shade(district)).markup, scale=1.25
    )
    canvas.art((_LEFT, 60, _WIDTH, 64), Drawing((-229, -229, 458, 458), crest))
    _line(canvas, 126, tr("for the district"), 4.6)
    _line(canvas, 131.5, team_name(rules, district), 15, bold=True)


def _frame(canvas: Canvas, box: Box, band: float) -> None:
    """The stepped pattern runs round the page between two lines."""
    x, y, width, height = box
    centre, inset = (x + width / 2, y + height / 2), band + 2
    canvas.box(box, line=0.5)
    canvas.box((x + inset, y + inset, width - 2 * inset, height - 2 * inset), line=0.25)
    for degrees in range(0, 360, 90):
        along, away = (height, width) if degrees % 180 else (width, height)
        with canvas.turned(centre, degrees):
            drawings.frets(
                canvas, (centre[0] - along / 2 + inset, centre[1] - away / 2 + 1, along - 2 * inset, band)
            )


def _line(canvas: Canvas, y: float, text: str, size: float, *, bold: bool = False) -> None:
    canvas.text((_LEFT, y, _WIDTH, 1.3 * size), text, size, bold=bold, align="centre")


def _blank(canvas: Canvas, x: float, y: float, width: float, caption: str) -> None:
    canvas.line([(x, y), (x + width, y)], 0.3)
    canvas.text((x, y + 1, width, 5), caption, 3.4, align="centre", ink=GREY)


def _place(state: GameState, district: Colour) -> str:
    """While nobody has built anything there are no places."""
    if not any(state.buildings(each) for each in COLOURS) and not state.result.tie_break:
        return tr("Thank you for playing!")
    rank = state.standings[district].rank
    if Counter(standing.rank for standing in state.standings.values())[rank] > 1:
        return tr("Shared place {rank}", rank=rank)
    return tr("Place {rank}", rank=rank)
