"""The gutter as a mat: the stones lie on their prices.

It fills as the ladder on the screens does: a column for each zone, headed by its rate, and each from the bottom up.
"""

from tenochtitlan_desk.art.palette import ink_on
from tenochtitlan_desk.documents.exports.figures import action_name
from tenochtitlan_desk.documents.print_kit.gutters import (
    MAT_COLUMNS,
    MAT_FIELD_MM,
    Field,
    all_fields,
    mat_pages,
)
from tenochtitlan_desk.gui.pdf.canvas import PALE, Canvas, Point
from tenochtitlan_desk.gui.pdf.drawings import arrow
from tenochtitlan_desk.gui.pdf.marks import brick, bricks_badge
from tenochtitlan_desk.rules.ladder import Quote, Side
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import tr

_ACROSS, _DOWN = MAT_FIELD_MM
_WIDTH = MAT_COLUMNS * _ACROSS
_LEFT, _TOP, _HEAD, _NUMBER = (297 - _WIDTH) / 2, 20.0, 7.5, 8.0
WORKED_HEIGHT = _DOWN + 3


def draw_mats(canvas: Canvas, rules: Rules) -> None:
    for colour in COLOURS:
        for zones in mat_pages(rules):
            _head(canvas, rules, colour)
            for index, zone in enumerate(zones):
                row, column = divmod(index, MAT_COLUMNS)
                corner = _LEFT + column * _ACROSS, _TOP + row * (_HEAD + rules.zone_size * _DOWN + 1.5)
                _zone(canvas, rules, colour, zone, corner)


def _head(canvas: Canvas, rules: Rules, colour: Colour) -> None:
    canvas.page(landscape=True)
    bricks_badge(canvas, (_LEFT, 8, 52, 10), rules, colour)
    lines = (
        tr("The CHILD buys: take the last stones, and add up the purchase prices that come to light."),
        tr("The CHILD sells: add up the sale prices of the next free fields, and lay the stones on them."),
    )
    for index, line in enumerate(lines):
        canvas.text((_LEFT + 56, 8 + 5 * index, _WIDTH - 56, 5), line, 3.7, bold=True)
    note = tr(
        "Print at 100 %. Fill it from field 1 without gaps, each column upwards. After field {last}, "
        "stones go into the tub: 1 gold each, and they leave first.",
        last=rules.places,
    )
    canvas.text((_LEFT, 197.5, _WIDTH, 5), note, 3.2)


def _zone(canvas: Canvas, rules: Rules, colour: Colour, zone: list[Field], corner: Point) -> None:
    x, y = corner
    shade, last = rules.shade(colour), zone[-1]
    canvas.box((x, y, _ACROSS, _HEAD), fill=shade, line=0.2)
    canvas.text((x + 1.5, y, 13, _HEAD), tr("up to {n}", n=last.place), 3.6, ink=ink_on(shade))
    rate = tr("Rate {n}", n=last.sell)
    canvas.text((x + 14.5, y, _ACROSS - 16, _HEAD), rate, 4.4, bold=True, align="right", ink=ink_on(shade))
    for row, field in enumerate(reversed(zone)):
        top = y + _HEAD + row * _DOWN
        _field(canvas, field, (x, top))
        if field.place == 1:
            arrow(canvas, (x + _NUMBER / 2, top + 5), (x + _NUMBER / 2, top + 0.3))
        if word := {rules.start_stock: tr("to here"), 1: tr("from here")}.get(field.place):
            canvas.block((x + 0.6, top + 10.2, _NUMBER - 0.6, 5.6), word, 2.4, bold=True, align="centre")
    canvas.box((x, y, _ACROSS, _HEAD + len(zone) * _DOWN), line=0.7)


def _field(canvas: Canvas, field: Field, corner: Point, framed: Side | None = None) -> None:
    (x, y), half = corner, (_ACROSS - _NUMBER) / 2
    canvas.box((x + _NUMBER + half, y, half, _DOWN), fill=PALE)
    canvas.box((x, y, _ACROSS, _DOWN), line=0.2)
    canvas.text((x + 0.8, y + 5, _NUMBER - 1, 6), str(field.place), 4.2, align="centre")
    prices: dict[Side, int] = {"buy": field.buy, "sell": field.sell}
    for index, (side, price) in enumerate(prices.items()):
        left = x + _NUMBER + index * half
        canvas.text((left + 0.5, y + 1, half - 1, 3), action_name(side), 2.6, align="centre")
        canvas.text((left + 0.5, y + 4, half - 1, 11), str(price), 8.5, bold=True, align="centre")
        if side == framed:
            canvas.box((left, y, half, _DOWN), line=0.9)


def draw_worked_trade(canvas: Canvas, rules: Rules, colour: Colour, trade: Quote, corner: Point) -> None:
    """The fields of a lot side by side with their prices framed, after the last stone that stays where it is."""
    below, last = sorted((trade.stock_before, trade.stock_after))
    for index, field in enumerate(all_fields(rules)[max(below - 1, 0) : last]):
        x, y = corner[0] + index * _ACROSS, corner[1]
        if field.place == below:
            canvas.box((x, y, _ACROSS, _DOWN), line=0.2)
            canvas.text((x + 0.8, y + 5, _NUMBER - 1, 6), str(field.place), 4.2, align="centre")
            brick(canvas, (x + _NUMBER, y + 1, _ACROSS - _NUMBER, _DOWN - 2), rules, colour)
        else:
            _field(canvas, field, (x, y), trade.side)
