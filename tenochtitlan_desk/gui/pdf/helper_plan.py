"""The plan of helpers: a map of the yard, and a table to write their names into."""

from tenochtitlan_desk.documents.exports.figures import Cell
from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.documents.print_kit.staffing import Staff, group_text, posts, staff
from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, WHITE, Align, Box, Canvas
from tenochtitlan_desk.gui.pdf.layout import table, titled_page
from tenochtitlan_desk.gui.pdf.marks import swatch
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import colour_name, team_name, tr

_WIDTH = 210 - 2 * MARGIN


def draw_helper_plan(canvas: Canvas, rules: Rules, devices: Devices) -> None:
    y = titled_page(canvas, tr("Plan of helpers"))
    canvas.text((MARGIN, y - 3, _WIDTH, 6), group_text(rules, devices), 3.6)
    _map(canvas, rules, staff(rules, devices), y + 6)
    note = tr(
        "Put the bases far apart, and every exchange equally far from the building site. "
        "The number in a circle says how many helpers stand there."
    )
    y = canvas.paragraph(MARGIN, y + 109, _WIDTH, note, 3.6) + 3
    rows: list[list[Cell]] = [
        [tr("Station"), tr("Helpers"), tr("Task"), tr("Who?")],
    ]
    for post in posts(rules, devices):
        rows.append([post.station, post.helpers or None, post.task])
    aligns: tuple[Align, ...] = ("left", "centre", "left", "left")
    table(canvas, (MARGIN, y), [46, 16, 68, 52], rows, row_height=10.6, size=3.6, aligns=aligns)


def _map(canvas: Canvas, rules: Rules, needed: Staff, y: float) -> None:
    canvas.box((MARGIN, y, _WIDTH, 100), line=0.3)
    corners = (4, 4), (134, 4), (134, 82), (4, 82)
    beside = (20, 30), (118, 30), (118, 56), (20, 56)
    for colour, (left, top), (across, down) in zip(COLOURS, corners, beside, strict=True):
        base = tr("Base {name}", name=team_name(rules, colour))
        _station(canvas, (MARGIN + left, y + top, 44, 14), base, needed.base, (rules, colour))
        exchange = tr("Exchange {name}", name=colour_name(rules, colour))
        _station(canvas, (MARGIN + across, y + down, 44, 14), exchange, needed.stand, (rules, colour))
    for start, end in (
        ((54, 11), (128, 11)),
        ((172, 22), (172, 78)),
        ((128, 89), (54, 89)),
        ((10, 78), (10, 22)),
    ):
        drawings.arrow(canvas, (MARGIN + start[0], y + start[1]), (MARGIN + end[0], y + end[1]))
    drawings.runner(canvas, (MARGIN + 87, y + 2), 8)
    middle = (tr("Master"), 1), (tr("Building site"), needed.site), (tr("Roof stand"), needed.roof)
    for index, (name, helpers) in enumerate(middle):
        _station(canvas, (MARGIN + 73, y + 25 + 18 * index, 36, 14), name, helpers)


def _station(
    canvas: Canvas, box: Box, name: str, helpers: int, colour_of: tuple[Rules, Colour] | None = None
) -> None:
    x, y, width, height = box
    canvas.box(box, fill=WHITE if colour_of else drawings.SAND, line=0.4)
    side = 7 if colour_of else 0
    if colour_of:
        swatch(canvas, (x, y, side, height), *colour_of)
    canvas.label((x + side + 1, y, width - side - 5, height), name, 4, bold=True, align="centre")
    if helpers:
        circle = x + width - 3.5, y + height / 2 - 3.5, 7, 7
        canvas.oval(circle, fill=INK)
        canvas.text(circle, str(helpers), 4.5, bold=True, align="centre", ink=WHITE)
