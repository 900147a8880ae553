"""What is filled in by hand: trade sheets and building sheets."""

from tenochtitlan_desk.documents.exports.figures import Cell, action_name, headings
from tenochtitlan_desk.documents.print_kit.amounts import TRADES_A_PAGE, trade_pages
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, Canvas
from tenochtitlan_desk.gui.pdf.layout import HEAD_BADGE, table, titled_page
from tenochtitlan_desk.gui.pdf.marks import bricks_badge, team_badge
from tenochtitlan_desk.rules.building import KINDS
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import colour_name, kind_name, lookup, team_name, tr

_BUILDING_ROWS = 24


def draw_trade_sheets(canvas: Canvas, rules: Rules) -> None:
    columns: list[Cell] = [*headings("colour", "minute", "action", "stones", "gold", "district", "note")]
    actions = "     ".join([action_name("buy"), action_name("sell"), action_name("count")])
    note = tr(
        "One row for each trade. Circle what the child does. Begin and end the game with a count: "
        "write how many stones lie in the gutter. Minute (since the start), gold, district and note "
        "may stay empty. The print kit has a workbook to type it into afterwards."
    )
    pages = trade_pages(rules)
    for colour in COLOURS:
        for page in range(1, pages + 1):
            y = titled_page(canvas, tr("Trade sheet {n} of {all}", n=page, all=pages), badge=True)
            bricks_badge(canvas, HEAD_BADGE, rules, colour)
            y = canvas.paragraph(MARGIN, y - 1, canvas.width - 2 * MARGIN, note, 3.3) + 3
            row: list[Cell] = [colour_name(rules, colour), "", actions]
            widths = [26, 16, 56, 18, 18, 22, 26]
            table(canvas, (MARGIN, y), widths, [columns, *[row] * TRADES_A_PAGE], row_height=7.7)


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
        table(
            canvas, (MARGIN, y), [42, 60, 48, 32], [columns, *[row] * _BUILDING_ROWS], row_height=9.8, size=4
        )
