"""A card on one page, in the largest type that fits. That of a base or an exchange is also its sign."""

from tenochtitlan_desk.art.emblems import shield
from tenochtitlan_desk.documents.print_kit.contents import Card, Part
from tenochtitlan_desk.documents.print_kit.guides import Section, post_text
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, PALE, Canvas
from tenochtitlan_desk.gui.pdf.drawings import building, frets
from tenochtitlan_desk.gui.pdf.layout import titled_page
from tenochtitlan_desk.gui.pdf.marks import brick
from tenochtitlan_desk.gui.pdf.mats import WORKED_HEIGHT, draw_worked_trade
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import kind_name, tr, trn

_LARGEST, _INDENT, _GAP, _BUILDINGS = 5.8, 7, 6, 50
_WIDTH = 210 - 2 * MARGIN


def draw_card(canvas: Canvas, rules: Rules, part: Part, card: Card) -> None:
    sections, post = card
    if post and (post.district or post.gutters):
        top = _sign(canvas, rules, post)
    else:
        top = titled_page(canvas, post_text(rules, post) if post else part.title)
    columns, width = [sections], _WIDTH
    if part.key == "packing":
        width = (_WIDTH - _GAP) / 2
        halves = ([sections[:cut], sections[cut:]] for cut in range(1, len(sections)))
        columns = min(halves, key=lambda pair: _height(canvas, pair, width, 3.5))
    size = _LARGEST
    while top + _height(canvas, columns, width, size) > canvas.height - 10:
        size -= 0.1
    colour = post.gutters[0] if post and post.gutters else COLOURS[0]
    for index, column in enumerate(columns):
        x, y = MARGIN + index * (width + _GAP), top
        for section in column:
            y = _section(canvas, section, x, y, width, size, ticks=part.key in ("packing", "timetable"))
            if isinstance(section.shown, list):
                _buildings(canvas, rules, section.shown, y)
            elif section.shown:
                draw_worked_trade(canvas, rules, colour, section.shown, (x + _INDENT, y - 0.4 * size))
            y += _picture_height(section)


def _picture_height(section: Section) -> float:
    return _BUILDINGS if isinstance(section.shown, list) else WORKED_HEIGHT if section.shown else 0


def _buildings(canvas: Canvas, rules: Rules, shown: list[Building], y: float) -> None:
    across = _WIDTH / len(shown)
    for index, one in enumerate(shown):
        x, floors = MARGIN + index * across, trn("{n} floor", "{n} floors", one.floors)
        building(canvas, (x, y, across, _BUILDINGS - 9), rules, one, tallest=shown[-1].floors)
        caption = ", ".join([kind_name(one.kind), floors, *([tr("with roof")] if one.roof else [])])
        canvas.text((x, y + _BUILDINGS - 9, across, 6), caption, 4, bold=True, align="centre")


def _sign(canvas: Canvas, rules: Rules, post: Post) -> float:
    """Begins the page, and returns the y below the sign."""
    canvas.page()
    app, _, name = post_text(rules, post).partition(" ")
    if post.district:
        canvas.art((MARGIN, 10, 32, 32), shield(post.district, rules.shade(post.district)))
        brick(canvas, (210 - MARGIN - 26, 10, 26, 32), rules, post.district)
    for index, colour in enumerate(post.gutters):
        size = 32 / len(post.gutters)
        brick(canvas, (MARGIN, 11 + index * size, 32, size - 2), rules, colour)
    canvas.text((MARGIN + 34, 10, _WIDTH - 64, 11), app, 11, bold=True, align="centre")
    canvas.label((MARGIN + 34, 21, _WIDTH - 64, 22), name, 18, bold=True, align="centre")
    frets(canvas, (MARGIN, 44, _WIDTH, 3))
    return 50


def _section(
    canvas: Canvas, section: Section, x: float, y: float, width: float, size: float, *, ticks: bool
) -> float:
    canvas.box((x, y, width, 1.9 * size), fill=PALE)
    canvas.text((x + 2, y, width - 4, 1.9 * size), section.heading, 1.2 * size, bold=True)
    y += 2.4 * size
    for step in section.steps:
        if ticks:
            canvas.box((x + 2, y + 0.6 * size - 1.5, 3, 3), line=0.3)
        else:
            canvas.box((x + 2, y + 0.6 * size - 0.8, 2.6, 1.6), fill=INK)
        y = canvas.paragraph(x + _INDENT, y, width - _INDENT, step, size) + 0.4 * size
    return y + 0.4 * size


def _height(canvas: Canvas, columns: list[list[Section]], width: float, size: float) -> float:
    """Of the longest column."""

    def of_section(section: Section) -> float:
        steps = sum(canvas.extent(width - _INDENT, step, size)[1] + 0.4 * size for step in section.steps)
        return 2.8 * size + steps + _picture_height(section)

    return max(sum(map(of_section, column)) for column in columns)
