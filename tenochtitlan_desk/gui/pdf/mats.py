"""The gutter as a mat: the stones lie on their prices."""

from tenochtitlan_desk.art.palette import ink_on
from tenochtitlan_desk.documents.exports.figures import action_name
from tenochtitlan_desk.documents.print_kit.gutters import MAT_COLUMNS, MAT_FIELD_MM, Field, mat_pages
from tenochtitlan_desk.gui.pdf.canvas import GREY, PALE, Canvas, Point
from tenochtitlan_desk.gui.pdf.marks import bricks_badge
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import tr

_ACROSS, _DOWN = MAT_FIELD_MM
_WIDTH = MAT_COLUMNS * _ACROSS
_LEFT, _TOP, _HEAD, _NUMBER = (297 - _WIDTH) / 2, 20.0, 7.5, 8.0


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
        tr("Purchase: take the last stones, and add up the purchase prices that come to light."),
        tr("Sale: add up the sale prices of the next free fields, and lay the stones on them."),
    )
    for index, line in enumerate(lines):
        canvas.text((_LEFT + 56, 8 + 5 * index, _WIDTH - 56, 5), line, 3.7, bold=True)
    note = tr(
        "Print at 100 % and lay it into a box lid. Fill it from field 1, without gaps. "
        "After field {last}, stones go into the tub: 1 gold each, and they leave first.",
        last=rules.places,
    )
    canvas.text((_LEFT, 197.5, _WIDTH, 5), note, 3.2)


def _zone(canvas: Canvas, rules: Rules, colour: Colour, zone: list[Field], corner: Point) -> None:
    x, y = corner
    shade, half = rules.shade(colour), (_ACROSS - _NUMBER) / 2
    canvas.box((x + _NUMBER + half, y + _HEAD, half, len(zone) * _DOWN), fill=PALE)
    canvas.box((x, y, _ACROSS, _HEAD), fill=shade, line=0.2)
    places = f"{zone[0].place}–{zone[-1].place}" if len(zone) > 1 else str(zone[0].place)
    canvas.text((x + 1, y, _ACROSS - 2, _HEAD), places, 4.4, bold=True, align="centre", ink=ink_on(shade))
    for row, field in enumerate(zone):
        top = y + _HEAD + row * _DOWN
        canvas.box((x, top, _ACROSS, _DOWN), line=0.2)
        canvas.text((x + 0.8, top + 5, _NUMBER - 1, 6), str(field.place), 3.4, align="centre", ink=GREY)
        if field.place == rules.start_stock:
            canvas.text((x + 0.8, top + 10, _NUMBER - 0.6, 4), tr("at start"), 2.8, bold=True, align="centre")
        for left, name, price in (
            (x + _NUMBER, action_name("buy"), field.buy),
            (x + _NUMBER + half, action_name("sell"), field.sell),
        ):
            canvas.text((left + 0.5, top + 1, half - 1, 3), name, 2.6, align="centre")
            canvas.text((left + 0.5, top + 4, half - 1, 11), str(price), 8.5, bold=True, align="centre")
    canvas.box((x, y, _ACROSS, _HEAD + len(zone) * _DOWN), line=0.7)
