"""What the printed pages share: the head and a ruled table."""

from collections.abc import Sequence
from itertools import accumulate

from tenochtitlan_desk.documents.exports.figures import Cell, cell_text
from tenochtitlan_desk.gui.pdf.canvas import GREY, MARGIN, PALE, Align, Box, Canvas
from tenochtitlan_desk.gui.pdf.drawings import steps

GAME_TITLE = "Die Baumeister von Tenochtitlan"
HEAD_BADGE: Box = (210 - MARGIN - 56, 13, 56, 12)
"""Where an upright page says whose it is."""


def titled_page(canvas: Canvas, title: str, *, badge: bool = False, landscape: bool = False) -> float:
    """Begins a page and returns the y below its head. With `badge` it leaves `HEAD_BADGE` free."""
    canvas.page(landscape=landscape)
    steps(canvas, (MARGIN, 13, 15, 11.6), 4)
    room = canvas.width - 2 * MARGIN - 19 - (HEAD_BADGE[2] + 4 if badge else 0)
    canvas.text((MARGIN + 19, 12, room, 4), GAME_TITLE, 3, ink=GREY)
    canvas.label((MARGIN + 19, 16.5, room, 10), title, 7, bold=True)
    return 31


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
                canvas.label(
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
