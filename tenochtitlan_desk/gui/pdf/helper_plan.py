"""The plan of helpers: a map of the yard, and a table to write their names into."""

from tenochtitlan_desk.documents.exports.figures import Cell
from tenochtitlan_desk.documents.print_kit.staffing import exchanges, group_text, task_text
from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, WHITE, Align, Box, Canvas
from tenochtitlan_desk.gui.pdf.layout import table, titled_page
from tenochtitlan_desk.gui.pdf.marks import swatch
from tenochtitlan_desk.rules.posts import Post, posts
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import post_name, tr

_WIDTH = 210 - 2 * MARGIN


def draw_helper_plan(canvas: Canvas, rules: Rules) -> None:
    y = titled_page(canvas, tr("Plan of helpers"))
    canvas.text((MARGIN, y - 3, _WIDTH, 6), group_text(rules), 3.6)
    _map(canvas, rules, y + 6)
    note = tr(
        "Put the bases far apart, and every exchange equally far from the building site. "
        "The number in a circle says how many helpers stand there."
    )
    y = canvas.paragraph(MARGIN, y + 109, _WIDTH, note, 3.6) + 3
    rows: list[list[Cell]] = [
        [tr("Station"), tr("Helpers"), tr("Task"), tr("Who?")],
    ]
    rows += [[post_name(rules, post), post.people or None, task_text(post)] for post in posts(rules)]
    aligns: tuple[Align, ...] = ("left", "centre", "left", "left")
    table(
        canvas,
        (MARGIN, y),
        [42, 16, 84, 40],
        rows,
        row_height=min(12, (285 - y) / len(rows)),
        size=3.6,
        aligns=aligns,
    )


def _map(canvas: Canvas, rules: Rules, y: float) -> None:
    canvas.box((MARGIN, y, _WIDTH, 100), line=0.3)
    everyone = posts(rules)
    groups = (
        ([post for post in everyone if post.district], [(4, 4), (134, 4), (134, 82), (4, 82)]),
        (exchanges(rules), [(17, 30), (121, 30), (121, 56), (17, 56)]),
        (
            [post for post in everyone if post.job in ("leader", "site", "roofs")],
            [(69, 25), (69, 43), (69, 61)],
        ),
    )
    for group, corners in groups:
        for post, (left, top) in zip(group, corners, strict=False):
            _station(canvas, (MARGIN + left, y + top, 44, 14), rules, post)
    for start, end in (
        ((54, 11), (128, 11)),
        ((172, 22), (172, 78)),
        ((128, 89), (54, 89)),
        ((10, 78), (10, 22)),
    ):
        drawings.arrow(canvas, (MARGIN + start[0], y + start[1]), (MARGIN + end[0], y + end[1]))
    drawings.runner(canvas, (MARGIN + 87, y + 2), 8)


def _station(canvas: Canvas, box: Box, rules: Rules, post: Post) -> None:
    x, y, width, height = box
    canvas.box(box, fill=WHITE, line=0.4)
    side = 10 if post.district else 0
    if post.district:
        swatch(canvas, (x, y, side, height), rules, post.district)
    canvas.label(
        (x + side + 1, y, width - side - 5, height), post_name(rules, post), 4, bold=True, align="centre"
    )
    if post.people:
        circle = x + width - 3.5, y + height / 2 - 3.5, 7, 7
        canvas.oval(circle, fill=INK)
        canvas.text(circle, str(post.people), 4.5, bold=True, align="centre", ink=WHITE)
