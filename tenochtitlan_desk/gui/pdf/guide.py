"""A guide on one page."""

from tenochtitlan_desk.documents.print_kit.guides import Section
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, PALE, Canvas
from tenochtitlan_desk.gui.pdf.parts import titled_page


def draw_guide(canvas: Canvas, title: str, sections: list[Section], size: float) -> None:
    y, width = titled_page(canvas, title), canvas.width - 2 * MARGIN
    for section in sections:
        canvas.box((MARGIN, y, width, 2.1 * size), fill=PALE)
        canvas.text((MARGIN + 2, y, width - 4, 2.1 * size), section.heading, 1.2 * size, bold=True)
        y += 2.7 * size
        for step in section.steps:
            canvas.box((MARGIN + 2, y + 0.45 * size, 2.6, 1.6), fill=INK)
            y = canvas.paragraph(MARGIN + 7, y, width - 7, step, size) + 0.55 * size
        y += 0.4 * size
