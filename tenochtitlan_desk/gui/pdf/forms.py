"""What is filled in by hand: running slips, trade sheets, building sheets and the packing list."""

from math import ceil

from tenochtitlan_desk.documents.exports.figures import Cell, action_name, headings
from tenochtitlan_desk.documents.print_kit.amounts import trade_rows
from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.documents.print_kit.packing import packing_list
from tenochtitlan_desk.documents.print_kit.staffing import group_text
from tenochtitlan_desk.gui.pdf.canvas import GREY, MARGIN, Align, Canvas
from tenochtitlan_desk.gui.pdf.layout import HEAD_BADGE, table, titled_page
from tenochtitlan_desk.gui.pdf.marks import bricks_badge, swatch, team_badge
from tenochtitlan_desk.gui.pdf.prices import points_rows
from tenochtitlan_desk.rules.building import KINDS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, kind_name, lookup, stones_text, team_name, tr

_TRADE_ROWS, _BUILDING_ROWS = 30, 20


def draw_slips(canvas: Canvas, rules: Rules) -> None:
    """A sheet holds one slip of each district. Its back is mirrored for printing on both sides."""
    width, height = canvas.width / 2, canvas.height / 2
    on_front = ceil(rules.slip_rows / 2)
    sides = range(1, on_front + 1), range(on_front + 1, rules.slip_rows + 1)
    for number in range(1, rules.slips + 1):
        for back, rows in enumerate(sides):
            canvas.page()
            if not back:
                canvas.line([(width, 0), (width, canvas.height)], ink=GREY, dashed=True)
                canvas.line([(0, height), (canvas.width, height)], ink=GREY, dashed=True)
            for index, district in enumerate(COLOURS):
                corner = (index % 2 ^ back) * width + 9, index // 2 * height + 9
                _slip(canvas, rules, district, number, rows, corner)


def _slip(
    canvas: Canvas, rules: Rules, district: Colour, number: int, rows: range, corner: tuple[float, float]
) -> None:
    x, y = corner
    team_badge(canvas, (x, y, 50, 12), rules, district)
    canvas.text((x + 53, y, 34, 7), tr("Running slip"), 5.5, bold=True, align="right")
    canvas.text((x + 53, y + 7, 34, 5), tr("No. {n} of {all}", n=number, all=rules.slips), 3.4, align="right")
    height = min(10.4, 94 / ceil(rules.slip_rows / 2))
    for index, row in enumerate(rows):
        top = y + 26 + index * height
        canvas.text((x, top, 9, height), str(row), min(4.5, height * 0.7), bold=True, align="centre")
        canvas.box((x, top, 87, height), line=0.15)
    for column, other in enumerate(colour for colour in COLOURS if colour != district):
        left = x + 9 + 26 * column
        swatch(canvas, (left, y + 15, 26, 4.5), rules, other, marks=3)
        canvas.label((left + 0.7, y + 19.5, 24.6, 6.5), team_name(rules, other), 4, bold=True, align="centre")
        canvas.box((left, y + 15, 26, 11 + len(rows) * height), line=0.3)
    pay = tr(
        "Get a mark at each of the other three bases. A full row pays {stones} and {gold} at your own base.",
        stones=stones_text(rules.row_stones),
        gold=gold_text(rules.row_gold),
    )
    canvas.block((x, y + 122, 87, 9), pay, 3)


def draw_trade_sheets(canvas: Canvas, rules: Rules) -> None:
    columns: list[Cell] = [*headings("colour", "minute", "action", "stones", "gold", "district", "note")]
    actions = "     ".join([action_name("buy"), action_name("sell"), action_name("count")])
    note = tr(
        "One row for each trade. Circle what the child does. Begin and end with a count: write how many stones lie "
        "in the gutter. Minute (since the start), gold, district and note may stay empty. "
        "Afterwards, type it into a spreadsheet with the same headings."
    )
    pages = ceil(trade_rows(rules) / _TRADE_ROWS)
    for colour in COLOURS:
        for page in range(1, pages + 1):
            y = titled_page(canvas, tr("Trade sheet {n} of {all}", n=page, all=pages), badge=True)
            bricks_badge(canvas, HEAD_BADGE, rules, colour)
            y = canvas.paragraph(MARGIN, y - 1, canvas.width - 2 * MARGIN, note, 3.3) + 3
            row: list[Cell] = [colour_name(rules, colour), "", actions]
            widths = [26, 16, 56, 18, 18, 22, 26]
            table(canvas, (MARGIN, y), widths, [columns, *[row] * _TRADE_ROWS], row_height=7.7)


def draw_building_sheets(canvas: Canvas, rules: Rules) -> None:
    columns: list[Cell] = [*headings("district", "kind", "floors", "roof")]
    choices = [
        [kind_name(kind) for kind in KINDS],
        [str(floors) for floors in range(1, rules.max_floors + 1)],
        [lookup("sheet_roof.yes"), lookup("sheet_roof.no")],
    ]
    note = tr(
        "One row for each building. Circle what is true. Count finished floors only. "
        "A house has 2 colours, a villa 3, a palace 4."
    )
    width = canvas.width - 2 * MARGIN
    for district in COLOURS:
        y = titled_page(canvas, tr("Building sheet"), badge=True)
        team_badge(canvas, HEAD_BADGE, rules, district)
        y = canvas.paragraph(MARGIN, y - 1, width, note, 3.5) + 3
        row: list[Cell] = [team_name(rules, district), *("       ".join(words) for words in choices)]
        y = table(
            canvas, (MARGIN, y), [42, 60, 48, 32], [columns, *[row] * _BUILDING_ROWS], row_height=9.8, size=4
        )
        widths = [56, *[(width - 56) / rules.max_floors] * rules.max_floors]
        table(canvas, (MARGIN, y + 6), widths, points_rows(rules))


def draw_packing_list(canvas: Canvas, rules: Rules, brick_mm: float, devices: Devices) -> None:
    y, width = titled_page(canvas, tr("Packing list")), canvas.width - 2 * MARGIN
    canvas.text((MARGIN, y - 3, width, 6), group_text(rules, devices), 3.6)
    y += 4
    for part, note in packing_list(rules, brick_mm, devices):
        canvas.text((MARGIN, y, width, 8), part.title, 4.6, bold=True)
        rows = [[*part.headings, "✓"], *part.rows]
        aligns: tuple[Align, ...] = ("left", "right", "left")
        y = table(canvas, (MARGIN, y + 8), [52, 18, 102, 10], rows, row_height=6.9, size=3.3, aligns=aligns)
        y = (canvas.paragraph(MARGIN, y + 1, width, note, 3.1) if note else y) + 2
