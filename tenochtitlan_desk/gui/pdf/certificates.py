"""A certificate for each district: its place, its points and its city."""

from collections import Counter

from tenochtitlan_desk.documents.exports.occasion import date_text, game_title
from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import GREY, MARGIN, Canvas, drawn
from tenochtitlan_desk.gui.pdf.city import draw_city
from tenochtitlan_desk.gui.pdf.layout import GAME_TITLE
from tenochtitlan_desk.gui.pdf.marks import swatch
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.wording import team_name, tr, trn

_LEFT = MARGIN + 8
_WIDTH = 210 - 2 * _LEFT


def certificates_pdf(state: GameState) -> bytes:
    """In the order of the colours, so that the top sheet does not give the winner away."""

    def draw(canvas: Canvas) -> None:
        for district in COLOURS:
            _certificate(canvas, state, district)

    return drawn(f"{tr('Certificates')}: {game_title(state)}", draw)


def _certificate(canvas: Canvas, state: GameState, district: Colour) -> None:
    def line(y: float, text: str, size: float, *, bold: bool = False) -> None:
        canvas.text((_LEFT, y, _WIDTH, 1.3 * size), text, size, bold=bold, align="centre")

    rules, buildings = state.rules, [building for building in state.buildings(district) if building.floors]
    canvas.page()
    canvas.box((MARGIN, MARGIN, canvas.width - 2 * MARGIN, canvas.height - 2 * MARGIN), line=0.8)
    for y in (MARGIN, canvas.height - MARGIN - 11):
        swatch(canvas, (MARGIN, y, canvas.width - 2 * MARGIN, 11), rules, district, marks=13)
    line(30, tr("Certificate"), 20, bold=True)
    line(55, GAME_TITLE, 6.5)
    line(70, tr("for the district"), 4.6)
    line(77, team_name(rules, district), 16, bold=True)
    line(101, _place(state, district), 12, bold=True)
    score = trn("{n} point", "{n} points", state.scores[district])
    line(117, f"{score} · {trn('{n} building', '{n} buildings', len(buildings))}", 7)
    drawings.lake(canvas, (_LEFT, 132, _WIDTH, 108), shore=8)
    if buildings:
        draw_city(canvas, (_LEFT + 12, 143, _WIDTH - 24, 86), rules, district, buildings, widest=48)
    else:
        line(182, tr("There is still room for a city here."), 5.5)
    canvas.label((_LEFT, 247, 88, 11), game_title(state), 4.6, bold=True)
    canvas.text((_LEFT, 258, 88, 6), date_text(state), 4.6)
    canvas.line([(_LEFT + 96, 259), (_LEFT + _WIDTH, 259)], 0.3)
    canvas.text(
        (_LEFT + 96, 260, _WIDTH - 96, 5), tr("Signature of the leader"), 3.4, align="centre", ink=GREY
    )


def _place(state: GameState, district: Colour) -> str:
    """While nobody has built anything there are no places."""
    if not any(state.buildings(each) for each in COLOURS) and not state.tie_break:
        return tr("Thank you for playing!")
    rank = state.standings[district].rank
    if Counter(standing.rank for standing in state.standings.values())[rank] > 1:
        return tr("Shared place {rank}", rank=rank)
    return tr("Place {rank}", rank=rank)
