"""The price tables of the exchanges, and that of the roof stand."""

from collections.abc import Sequence
from math import ceil

from tenochtitlan_desk.documents.exports.figures import Cell, headings
from tenochtitlan_desk.documents.print_kit.amounts import TABLE_LOTS, table_stocks
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, Canvas
from tenochtitlan_desk.gui.pdf.drawings import building
from tenochtitlan_desk.gui.pdf.layout import HEAD_BADGE, table, titled_page
from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    Kind,
    colour_count,
    points,
    roof_price,
    roof_stones,
)
from tenochtitlan_desk.rules.ladder import Side, lot_totals
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, kind_name, roof_name, tr, trn

_SIDES: tuple[Side, ...] = ("buy", "sell")


def draw_price_tables(canvas: Canvas, rules: Rules, gutters: Sequence[Colour]) -> None:
    """One pair of tables for all these gutters."""
    for side in _SIDES:
        pages = table_stocks(rules, side)
        note = tr(
            "Row: the stock before the trade. Column: the number of stones. For more than 10 stones, "
            "look up 10 and then the rest at the new stock. Above stock {stock}, each stone is 1 gold.",
            stock=pages[-1][-1],
        )
        for stocks in pages:
            title = tr("Purchase: the child pays") if side == "buy" else tr("Sale: the child gets")
            y = titled_page(canvas, title, badge=True)
            canvas.label(
                HEAD_BADGE, " + ".join(colour_name(rules, c) for c in gutters), 6, bold=True, align="right"
            )
            top = canvas.paragraph(MARGIN, y - 2, canvas.width - 2 * MARGIN, note, 3.2) + 2
            each = ceil(len(stocks) / 2)
            height, widths = min(7, (canvas.height - 12 - top) / (each + 1)), [14, *[7.5] * len(TABLE_LOTS)]
            for left, half in ((MARGIN, stocks[:each]), (MARGIN + 93, stocks[each:])):
                rows = [[*headings("stock"), *TABLE_LOTS], *(_totals(rules, side, stock) for stock in half)]
                table(canvas, (left, top), widths, rows, row_height=height, size=3.2, aligns=(), stripe=1)


def _totals(rules: Rules, side: Side, stock: int) -> list[Cell]:
    return [stock, *(total or None for total in lot_totals(rules, side, stock, len(TABLE_LOTS)))]


def points_rows(rules: Rules) -> list[list[str]]:
    """Each building's points without and with a roof, below a heading."""
    floors = range(1, rules.max_floors + 1)
    return [
        [tr("Points without / with roof"), *(trn("{n} floor", "{n} floors", n) for n in floors)],
        *(
            [
                kind_name(kind),
                *(
                    f"{points(rules, Building(kind, n))} / {points(rules, Building(kind, n, True))}"
                    for n in floors
                ),
            ]
            for kind in KINDS
        ),
    ]


def roof_bonus(rules: Rules, kind: Kind) -> int:
    """For each finished floor."""
    return points(rules, Building(kind, 1, roof=True)) - points(rules, Building(kind, 1))


def _bonus_text(rules: Rules, kind: Kind) -> str:
    bonus = roof_bonus(rules, kind)
    return trn("+{n} point for each finished floor", "+{n} points for each finished floor", bonus)


def draw_roof_prices(canvas: Canvas, rules: Rules) -> None:
    y = titled_page(canvas, f"{tr('Roof prices')} ({roof_name(rules)})")
    width = canvas.width - 2 * MARGIN
    for kind in KINDS:
        canvas.box((MARGIN, y, width, 52), line=0.5)
        colours = colour_count(kind)
        building(canvas, (MARGIN + 4, y + 4, 56, 44), rules, Building(kind, 1, roof=True), tallest=1)
        canvas.text((MARGIN + 64, y + 7, 48, 18), kind_name(kind), 13, bold=True)
        price = gold_text(roof_price(rules, kind))
        canvas.text((MARGIN + 114, y + 7, width - 120, 18), price, 15, bold=True, align="right")
        stones = tr(
            "{colours} colours · {stones} at {price} gold",
            colours=colours,
            stones=trn("{n} roof stone", "{n} roof stones", roof_stones(rules, kind)),
            price=rules.roof_stone_price,
        )
        if rules.paper_roofs:
            stones = f"{tr('{n} colours', n=colours)} · {tr('one paper roof')}"
        canvas.text((MARGIN + 64, y + 28, width - 70, 8), stones, 5.5)
        canvas.text((MARGIN + 64, y + 37, width - 70, 8), _bonus_text(rules, kind), 5.5)
        y += 56
    note = tr("A roof needs a finished floor. After the roof, no more floors are added.")
    y = canvas.paragraph(MARGIN, y + 2, width, note, 6, bold=True) + 7
    widths = [62, *[(width - 62) / rules.max_floors] * rules.max_floors]
    table(canvas, (MARGIN, y), widths, points_rows(rules), row_height=13, size=5.5)
