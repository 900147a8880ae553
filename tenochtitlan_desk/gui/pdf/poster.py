"""The poster at the building site: what each building takes and scores."""

from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, PALE, Canvas
from tenochtitlan_desk.gui.pdf.layout import titled_page
from tenochtitlan_desk.gui.pdf.marks import bricks_badge
from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    Kind,
    colour_count,
    floor_stones,
    points,
    roof_price,
)
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import gold_text, kind_name, stones_text, tr, trn

_COLUMN, _GAP, _TOP, _GROUND = 87, 4, 31, 160


def draw_poster(canvas: Canvas, rules: Rules) -> None:
    titled_page(canvas, tr("How to build"), landscape=True)
    for index, colour in enumerate(COLOURS):
        bricks_badge(canvas, (120 + 41.5 * index, 15, 38.5, 9), rules, colour)
    for index, kind in enumerate(KINDS):
        _column(canvas, rules, kind, MARGIN + index * (_COLUMN + _GAP))
    note = tr(
        "You choose the colours, and all floors have the same ones. Only finished floors score. "
        "After the roof you cannot build higher. Built is built!"
    )
    canvas.block((MARGIN, 186, canvas.width - 2 * MARGIN, 14), note, 5.4, bold=True, align="centre")


def _column(canvas: Canvas, rules: Rules, kind: Kind, x: float) -> None:
    count = colour_count(kind)
    canvas.box((x, _TOP, _COLUMN, 22), fill=PALE)
    canvas.box((x, _TOP, _COLUMN, 152), line=0.6)
    canvas.text((x + 2, _TOP + 1, _COLUMN - 4, 13), kind_name(kind), 11, bold=True, align="centre")
    canvas.text((x + 2, _TOP + 14, _COLUMN - 4, 7), tr("{n} colours", n=count), 6, align="centre")
    rise = min(88 / rules.max_floors, 34)
    left, across, top = x + 27 - 5.5 * count, 11 * count, _GROUND - rise * rules.max_floors
    drawings.roof(canvas, (left - 1.5, top - 10, across + 3, 11.5))
    canvas.text((x + 52, top - 14, 15, 8), tr("Points"), 4.2, bold=True, align="centre")
    canvas.label((x + 69, top - 15, 15, 10), tr("with roof"), 4.2, bold=True, align="centre")
    for floors in range(1, rules.max_floors + 1):
        y = _GROUND - floors * rise
        drawings.floor_of_bricks(canvas, (left, y + 1.5, across, rise - 1.5), rules, COLOURS[:count])
        canvas.line([(left + across + 2, y + 0.75), (x + _COLUMN - 2, y + 0.75)], 0.2)
        height = min(6, rise / 3)
        canvas.text(
            (x + 52, y + 1.5, 32, height), trn("{n} floor", "{n} floors", floors), 4.4, align="centre"
        )
        canvas.line([(x + 68, y + 2.5 + height), (x + 68, y + rise - 2)], 0.2)
        for indent, roof in ((52, False), (69, True)):
            score = str(points(rules, Building(kind, floors, roof)))
            canvas.text(
                (x + indent, y + 1.5 + height, 15, rise - 2.5 - height), score, 9.5, bold=True, align="centre"
            )
    takes = (
        tr("A floor: {stones}", stones=stones_text(floor_stones(rules, kind))),
        tr("{n} of each colour", n=rules.layers),
        tr("The roof: {gold}", gold=gold_text(roof_price(rules, kind))),
    )
    for index, line in enumerate(takes):
        box = x + 2, _GROUND + 2 + 6.6 * index, _COLUMN - 4, 6.6
        canvas.text(box, line, 5.2, bold=index != 1, align="centre")
