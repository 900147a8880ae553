"""What is cut out and played with: the play money and the paper roofs."""

from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.art.palette import BRASS, NIGHT
from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.gui.pdf.canvas import GREY, INK, WHITE, Box, Canvas
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import tr

_LEFT, _TOP, _WIDTH, _HEIGHT, _COLUMNS = 11, 16, 188, 270, 4
_GROUNDS = {1: WHITE, 5: BRASS, 10: NIGHT}
"""Behind a note's value: white, middling and dark in grey."""


def draw_money(canvas: Canvas, rules: Rules) -> None:
    notes, copies = amounts.notes(rules)
    values = [value for value, count in zip(_GROUNDS, notes, strict=True) for _ in range(count)]
    each, hint = amounts.NOTES_A_PAGE, tr("Cut along the grey lines. Any note is good for every district.")
    for first in range(0, len(values), each):
        for index, box in enumerate(_sheet(canvas, each, hint, copies)):
            _note(canvas, box, values[first + index], COLOURS[index % len(COLOURS)])


def draw_paper_roofs(canvas: Canvas, rules: Rules) -> None:
    pages, copies = amounts.roof_pages(rules)
    hint = tr(
        "Cut along the grey lines, fold along the dashes, and set it on top. One roof covers any building."
    )
    for _ in range(pages):
        for x, y, width, height in _sheet(canvas, amounts.ROOFS_A_PAGE, hint, copies):
            ridge = y + height / 2
            canvas.line([(x, ridge), (x + width, ridge)], 0.25, dashed=True)
            for degrees in (0, 180):
                with canvas.turned((x + width / 2, ridge), degrees):
                    _slope(canvas, (x + 2, ridge + 1.5, width - 4, height / 2 - 3.5), rules.roof_shade)


def _sheet(canvas: Canvas, count: int, hint: str, copies: int) -> list[Box]:
    """Begins a page that straight cuts divide into so many pieces."""
    canvas.page()
    hint += " " + tr("Print this file {n} times.", n=copies) if copies > 1 else ""
    canvas.text((_LEFT, 8, _WIDTH, 6), hint, 3.4)
    across, down = _WIDTH / _COLUMNS, _HEIGHT * _COLUMNS / count
    for x in (_LEFT + column * across for column in range(_COLUMNS + 1)):
        canvas.line([(x, _TOP), (x, _TOP + _HEIGHT)], 0.15, ink=GREY)
    for y in (_TOP + row * down for row in range(count // _COLUMNS + 1)):
        canvas.line([(_LEFT, y), (_LEFT + _WIDTH, y)], 0.15, ink=GREY)
    return [(_LEFT + n % _COLUMNS * across, _TOP + n // _COLUMNS * down, across, down) for n in range(count)]


def _note(canvas: Canvas, box: Box, value: int, district: Colour) -> None:
    x, y, width, height = box
    ink = WHITE if value == 10 else INK
    canvas.box((x + 2, y + 2, 21, height - 4), fill=_GROUNDS[value])
    canvas.box((x + 2, y + 2, width - 4, height - 4), line=0.35)
    canvas.text((x + 3, y + 3.5, 19, 14), str(value), 14, bold=True, align="centre", ink=ink)
    canvas.text((x + 3, y + 18, 19, 5), tr("Gold each"), 4, bold=True, align="centre", ink=ink)
    canvas.art((x + 25, y + 4, width - 29, height - 8), emblem(district))


def _slope(canvas: Canvas, box: Box, shade: str) -> None:
    """The word, and a row of tiles at the eaves that shows the roofs' shade with little ink."""
    x, y, width, height = box
    across, top = width / 8, y + height - 6
    corners = [(0, 0), (across, 0), (across, 3.5), (across / 2, 6), (0, 3.5)]
    for left in (x + tile * across for tile in range(8)):
        canvas.shape([(left + right, top + down) for right, down in corners], fill=shade, line=0.2)
    canvas.text((x, y + 1, width, height - 7), tr("Roof"), 7.5, bold=True, align="centre")
