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

_WIDTH, _NAME, _ROW, _TOP = 297 - 2 * MARGIN, 58, 49, 31


def draw_poster(canvas: Canvas, rules: Rules) -> None:
    titled_page(canvas, tr("How to build"), landscape=True)
    for index, colour in enumerate(COLOURS):
        bricks_badge(canvas, (120 + 41.5 * index, 15, 38.5, 9), rules, colour)
    for index, kind in enumerate(KINDS):
        _row(canvas, rules, kind, _TOP + index * (_ROW + 2.5))
    note = tr(
        "You choose the colours, and all floors have the same ones. Only finished floors score. "
        "After the roof you cannot build higher. Built is built!"
    )
    canvas.block((MARGIN, 186, _WIDTH, 14), note, 5.4, bold=True, align="centre")


def _row(canvas: Canvas, rules: Rules, kind: Kind, y: float) -> None:
    """The building as it grows, and at last with its roof."""
    canvas.box((MARGIN, y, _NAME, _ROW), fill=PALE)
    canvas.box((MARGIN, y, _WIDTH, _ROW), line=0.6)
    canvas.text((MARGIN + 2, y + 2, _NAME - 4, 14), kind_name(kind), 12, bold=True, align="centre")
    takes = (
        tr("{n} colours", n=colour_count(kind)),
        tr("A floor: {stones}", stones=stones_text(floor_stones(rules, kind))),
        tr("{n} high in each colour", n=rules.layers),
        tr("The roof: {gold}", gold=gold_text(roof_price(rules, kind))),
    )
    for index, line in enumerate(takes):
        canvas.text(
            (MARGIN + 2, y + 17 + 7.3 * index, _NAME - 4, 7), line, 5.2, bold=index != 2, align="centre"
        )
    stages = [Building(kind, floors) for floors in range(1, rules.max_floors + 1)]
    stages.append(Building(kind, rules.max_floors, roof=True))
    across = (_WIDTH - _NAME) / len(stages)
    for index, stage in enumerate(stages):
        x, beside = MARGIN + _NAME + index * across, 0.38 * across - 1
        canvas.line([(x, y), (x, y + _ROW)], 0.2)
        drawings.building(canvas, (x + 1, y + 2, 0.6 * across, _ROW - 4), rules, stage)
        x += 0.62 * across
        name = tr("with roof") if stage.roof else trn("{n} floor", "{n} floors", stage.floors)
        canvas.text((x, y + 7, beside, 6), name, 4.2, align="centre")
        canvas.text((x, y + 14, beside, 14), str(points(rules, stage)), 13, bold=True, align="centre")
        canvas.text((x, y + 28, beside, 5), tr("Points"), 4.2, align="centre")
        if stage.floors < rules.max_floors:
            roofed = f"{tr('with roof')} {points(rules, Building(kind, stage.floors, roof=True))}"
            canvas.text((x, y + 38, beside, 5), roofed, 3.6, bold=True, align="centre")
