"""What the printed pages share: the head, a colour's badge and a ruled table."""

from collections.abc import Sequence
from itertools import accumulate

from tenochtitlan_desk.documents.exports.figures import Cell, cell_text
from tenochtitlan_desk.gui.pdf.canvas import GREY, MARGIN, PALE, Align, Box, Canvas, ink_on
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name

GAME_TITLE = "Die Baumeister von Tenochtitlan"
ROOF_RED = "#B3261E"
_SANDSTONE = "#C98A2B"


def titled_page(canvas: Canvas, title: str, badge_of: tuple[Rules, Colour] | None = None) -> float:
    """Begins a page and returns the y below its head."""
    canvas.page()
    for step in range(4):
        canvas.box((MARGIN + 1.9 * step, 22 - 3 * step, 15 - 3.8 * step, 2.6), fill=_SANDSTONE)
    room = canvas.width - 2 * MARGIN - 19 - (44 if badge_of else 0)
    canvas.text((MARGIN + 19, 12, room, 4), GAME_TITLE, 3, ink=GREY)
    canvas.text((MARGIN + 19, 17, room, 9), title, 7, bold=True)
    if badge_of:
        badge(canvas, (canvas.width - MARGIN - 40, 13, 40, 12), *badge_of)
    return 31


def badge(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    x, y, width, height = box
    shade = rules.shade(colour)
    canvas.box(box, fill=shade, line=0.3)
    inside = (x + 1, y, width - 2, height)
    canvas.text(
        inside, colour_name(rules, colour), height * 0.55, bold=True, align="centre", ink=ink_on(shade)
    )


def table(
    canvas: Canvas,
    corner: tuple[float, float],
    widths: Sequence[float],
    rows: Sequence[Sequence[Cell]],
    *,
    row_height: float = 7,
    size: float = 3.4,
    aligns: Sequence[Align] = ("left",),
    stripe: int = 0,
) -> float:
    """The first row is the heading. Columns beyond `aligns` are centred. Returns the y below the table.

    With `stripe`, every other group of that many rows is shaded.
    """
    left, top = corner
    edges = list(accumulate(widths, initial=left))
    for index, cells in enumerate(rows):
        y = top + index * row_height
        if index == 0 or (stripe and (index - 1) // stripe % 2):
            canvas.box((left, y, sum(widths), row_height), fill=PALE)
        for column, cell in enumerate(cells):
            if cell != "":
                pad = min(1.5, widths[column] / 12)
                canvas.text(
                    (edges[column] + pad, y, widths[column] - 2 * pad, row_height),
                    cell_text(cell),
                    size,
                    bold=index == 0 or column == 0,
                    align=aligns[column] if column < len(aligns) else "centre",
                )
    bottom = top + len(rows) * row_height
    for index in range(len(rows) + 1):
        y = top + index * row_height
        canvas.line([(left, y), (edges[-1], y)], 0.4 if index == 1 else 0.15)
    for x in edges:
        canvas.line([(x, top), (x, bottom)], 0.15)
    return bottom
