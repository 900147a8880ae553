"""The price tables of the stands, and that of the roof stand."""

from math import ceil

from tenochtitlan_desk.documents.exports.figures import Cell, headings
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, Canvas
from tenochtitlan_desk.gui.pdf.drawings import floor_of_bricks, roof
from tenochtitlan_desk.gui.pdf.layout import HEAD_BADGE, table, titled_page
from tenochtitlan_desk.gui.pdf.marks import bricks_badge
from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    Kind,
    colour_count,
    points,
    roof_price,
    roof_stones,
)
from tenochtitlan_desk.rules.ladder import Side, quote
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import gold_text, kind_name, tr, trn

_LOTS = range(1, 11)
_ROWS = 40
_SIDES: tuple[Side, ...] = ("buy", "sell")


def draw_price_tables(canvas: Canvas, rules: Rules) -> None:
    for colour in COLOURS:
        for side in _SIDES:
            _price_table(canvas, rules, colour, side)


def _price_table(canvas: Canvas, rules: Rules, colour: Colour, side: Side) -> None:
    def row(stock: int) -> list[Cell]:
        return [
            stock,
            *(
                None if side == "buy" and lot > stock else quote(rules, side, stock, lot).total
                for lot in _LOTS
            ),
        ]

    buying = side == "buy"
    # Beyond these stocks every lot in the table costs 1 gold a stone.
    stocks = range(1, rules.places + len(_LOTS) + 1) if buying else range(rules.places)
    halves = 2 * ceil(len(stocks) / (2 * (_ROWS + 5)))
    each = ceil(len(stocks) / halves)
    for half in range(halves):
        if half % 2 == 0:
            title = tr("Purchase: the child pays") if buying else tr("Sale: the child gets")
            y = titled_page(canvas, title, badge=True)
            bricks_badge(canvas, HEAD_BADGE, rules, colour)
            note = tr(
                "Row: the stock before the trade. Column: the number of stones. For more than 10 stones, "
                "look up 10 and then the rest at the new stock. Above stock {stock}, each stone is 1 gold.",
                stock=stocks[-1],
            )
            top = canvas.paragraph(MARGIN, y - 2, canvas.width - 2 * MARGIN, note, 3.2) + 2
        rows = [[*headings("stock"), *_LOTS], *map(row, stocks[half * each : (half + 1) * each])]
        height = min(7, (canvas.height - 12 - top) / (each + 1))
        corner = MARGIN + half % 2 * 93, top
        table(
            canvas, corner, [14, *[7.5] * len(_LOTS)], rows, row_height=height, size=3.2, aligns=(), stripe=1
        )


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
    y = titled_page(canvas, tr("Roof prices"))
    width = canvas.width - 2 * MARGIN
    for kind in KINDS:
        canvas.box((MARGIN, y, width, 52), line=0.5)
        colours = colour_count(kind)
        left = MARGIN + 32 - 6 * colours
        roof(canvas, (left - 1, y + 11, 12 * colours + 2, 10))
        floor_of_bricks(canvas, (left, y + 21, 12 * colours, 21), rules, COLOURS[:colours])
        canvas.text((MARGIN + 64, y + 7, 48, 18), kind_name(kind), 13, bold=True)
        price = gold_text(roof_price(rules, kind))
        canvas.text((MARGIN + 114, y + 7, width - 120, 18), price, 15, bold=True, align="right")
        stones = tr(
            "{colours} colours · {stones} at {price} gold",
            colours=colours,
            stones=trn("{n} roof stone", "{n} roof stones", roof_stones(rules, kind)),
            price=rules.roof_stone_price,
        )
        canvas.text((MARGIN + 64, y + 28, width - 70, 8), stones, 5.5)
        canvas.text((MARGIN + 64, y + 37, width - 70, 8), _bonus_text(rules, kind), 5.5)
        y += 56
    note = tr("A roof needs a finished floor. After the roof, no more floors are added.")
    y = canvas.paragraph(MARGIN, y + 2, width, note, 6, bold=True) + 7
    widths = [62, *[(width - 62) / rules.max_floors] * rules.max_floors]
    table(canvas, (MARGIN, y), widths, points_rows(rules), row_height=13, size=5.5)
