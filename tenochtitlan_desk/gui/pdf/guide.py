"""A card on one page, in the largest type that fits."""

from tenochtitlan_desk.documents.print_kit.guides import Section
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, PALE, Canvas
from tenochtitlan_desk.gui.pdf.layout import titled_page

_LARGEST, _INDENT = 5.8, 7


def draw_guide(canvas: Canvas, title: str, sections: list[Section]) -> None:
    y, width, size = titled_page(canvas, title), canvas.width - 2 * MARGIN, _LARGEST
    while y + _height(canvas, sections, size) > canvas.height - 10:
        size -= 0.2
    for section in sections:
        canvas.box((MARGIN, y, width, 2.1 * size), fill=PALE)
        canvas.text((MARGIN + 2, y, width - 4, 2.1 * size), section.heading, 1.2 * size, bold=True)
        y += 2.7 * size
        for step in section.steps:
            canvas.box((MARGIN + 2, y + 0.45 * size, 2.6, 1.6), fill=INK)
            y = canvas.paragraph(MARGIN + _INDENT, y, width - _INDENT, step, size) + 0.55 * size
        y += 0.4 * size


def _height(canvas: Canvas, sections: list[Section], size: float) -> float:
    width = canvas.width - 2 * MARGIN - _INDENT
    steps = (step for section in sections for step in section.steps)
    return 3.1 * size * len(sections) + sum(
        canvas.extent(width, step, size)[1] + 0.55 * size for step in steps
    )
