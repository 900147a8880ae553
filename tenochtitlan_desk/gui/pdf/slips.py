"""The running slips. A sheet holds one of each district."""

from math import ceil

from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.documents.print_kit.guides import bricks_text
from tenochtitlan_desk.gui.pdf.canvas import GREY, Canvas, Point
from tenochtitlan_desk.gui.pdf.marks import team_badge
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import gold_text, team_name, tr

_WIDTH, _GRID, _LOWEST_ROW = 87, 96, 4.8


def draw_slips(canvas: Canvas, rules: Rules, *, sides: int) -> None:
    """With two sides, the back is mirrored for printing on both."""
    for number in range(1, rules.slips + 1):
        for back, rows in enumerate(_shared_out(range(1, rules.slip_rows + 1), sides)):
            canvas.page()
            width, height = canvas.width / 2, canvas.height / 2
            if not back:
                canvas.line([(width, 0), (width, canvas.height)], ink=GREY, dashed=True)
                canvas.line([(0, height), (canvas.width, height)], ink=GREY, dashed=True)
            for index, district in enumerate(COLOURS):
                corner = (index % 2 ^ back) * width + 9, index // 2 * height + 8
                _slip(canvas, rules, district, number, rows, corner)


def _shared_out(rows: range, count: int) -> list[range]:
    each = ceil(len(rows) / count)
    return [rows[index * each : (index + 1) * each] for index in range(count)]


def _slip(canvas: Canvas, rules: Rules, district: Colour, number: int, rows: range, corner: Point) -> None:
    x, y = corner
    team_badge(canvas, (x, y, 52, 14), rules, district)
    canvas.text((x + 55, y + 1, 32, 7), tr("Running slip"), 5.5, bold=True, align="right")
    canvas.text((x + 55, y + 8, 32, 5), tr("No. {n} of {all}", n=number, all=rules.slips), 3.4, align="right")
    blocks = _shared_out(rows, 1 if len(rows) * _LOWEST_ROW <= _GRID else 2)
    height, across = min(10.6, _GRID / max(len(blocks[0]), 1)), (_WIDTH + 1) / len(blocks)
    for index, block in enumerate(blocks):
        _grid(canvas, rules, district, block, (x + index * across, y + 16), (across - 1, height))
    pay = tr(
        "Get a mark at each of the other three bases. A full row pays {stones} and {gold} at your own base.",
        stones=bricks_text(rules, rules.row_stones, district),
        gold=gold_text(rules.row_gold),
    )
    canvas.block((x, y + 124.5, _WIDTH, 8), pay, 3)


def _grid(
    canvas: Canvas, rules: Rules, district: Colour, rows: range, corner: Point, row_size: Point
) -> None:
    (x, y), (width, height) = corner, row_size
    numbers, across = 0.12 * width, 0.88 * width / 3
    for index, row in enumerate(rows):
        top = y + 11 + index * height
        canvas.text((x, top, numbers, height), str(row), min(4.5, height * 0.7), bold=True, align="centre")
        canvas.box((x, top, width, height), line=0.15)
    for column, other in enumerate(colour for colour in COLOURS if colour != district):
        left, side = x + numbers + across * column, 0.36 * across
        canvas.box((left, y, across, 1.4), fill=rules.shade(other), line=0.15)
        canvas.art((left + 0.6, y + 1.8, side, 8.8), emblem(other))
        name = left + side + 1, y + 1.8, across - side - 1.5, 8.8
        canvas.label(name, team_name(rules, other), 3.8, bold=True, align="centre")
        canvas.box((left, y, across, 11 + len(rows) * height), line=0.3)
