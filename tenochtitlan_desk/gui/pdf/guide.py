"""A card on one page, in the largest type that fits. That of a base or an exchange is also its sign."""

from tenochtitlan_desk.art.emblems import shield
from tenochtitlan_desk.documents.print_kit.guides import Section
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, PALE, Canvas
from tenochtitlan_desk.gui.pdf.drawings import frets
from tenochtitlan_desk.gui.pdf.layout import titled_page
from tenochtitlan_desk.gui.pdf.marks import brick
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import post_name

_LARGEST, _INDENT = 5.8, 7
_WIDTH = 210 - 2 * MARGIN


def draw_guide(canvas: Canvas, title: str, sections: list[Section]) -> None:
    _sections(canvas, titled_page(canvas, title), sections)


def draw_post_card(canvas: Canvas, rules: Rules, post: Post, sections: list[Section]) -> None:
    canvas.page()
    if post.district:
        canvas.art((MARGIN, 10, 44, 44), shield(post.district, rules.shade(post.district)))
    for index, colour in enumerate(post.gutters):
        size = 44 / len(post.gutters)
        brick(canvas, (MARGIN, 11 + index * size, 44, size - 2), rules, colour)
    station, _, name = post_name(rules, post).partition(" ")
    canvas.text((MARGIN + 48, 10, _WIDTH - 48, 15), station, 14, bold=True, align="centre")
    canvas.label((MARGIN + 48, 25, _WIDTH - 48, 29), name, 24, bold=True, align="centre")
    frets(canvas, (MARGIN, 56, _WIDTH, 4))
    _sections(canvas, 64, sections)


def _sections(canvas: Canvas, y: float, sections: list[Section]) -> None:
    width, size = _WIDTH, _LARGEST
    while y + _height(canvas, sections, size) > canvas.height - 10:
        size -= 0.1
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
