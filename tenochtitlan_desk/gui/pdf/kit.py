"""The print kit: one PDF for each thing, because each needs its own paper or printer setting."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.documents.print_kit.guides import helper_guide, leader_guide
from tenochtitlan_desk.documents.print_kit.strip import check_brick
from tenochtitlan_desk.gui.pdf import forms, prices
from tenochtitlan_desk.gui.pdf.canvas import Canvas
from tenochtitlan_desk.gui.pdf.guide import draw_guide
from tenochtitlan_desk.gui.pdf.strips import draw_strips
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import tr


class Part(NamedTuple):
    title: str
    advice: str
    draw: Callable[[Canvas], None]
    landscape: bool = False


def parts(rules: Rules, brick_mm: float) -> list[Part]:
    helper, leader = tr("Guide for helpers"), tr("Guide for the leader")
    return [
        Part(
            title=tr("Gutter strips"),
            advice=tr("at 100 %, on one side"),
            draw=lambda c: draw_strips(c, rules, brick_mm),
            landscape=True,
        ),
        Part(tr("Price tables"), tr("a set for each stand"), lambda c: prices.draw_price_tables(c, rules)),
        Part(tr("Running slips"), tr("on both sides, long edge"), lambda c: forms.draw_slips(c, rules)),
        Part(tr("Trade sheets"), tr("in case a tablet fails"), lambda c: forms.draw_trade_sheets(c, rules)),
        Part(
            tr("Building sheets"), tr("for the final count"), lambda c: forms.draw_building_sheets(c, rules)
        ),
        Part(tr("Roof prices"), tr("for the roof stand"), lambda c: prices.draw_roof_card(c, rules)),
        Part(
            tr("Packing list"),
            tr("stones, coins, equipment"),
            lambda c: forms.draw_packing_list(c, rules, brick_mm),
        ),
        Part(helper, tr("once for each stand"), lambda c: draw_guide(c, helper, helper_guide(rules), 5)),
        Part(leader, tr("for the leader"), lambda c: draw_guide(c, leader, leader_guide(rules), 4.5)),
    ]


def write_kit(folder: Path, rules: Rules, brick_mm: float) -> list[Path]:
    check_brick(brick_mm)
    written = []
    for number, part in enumerate(parts(rules, brick_mm), 1):
        canvas = Canvas(part.title, landscape=part.landscape)
        part.draw(canvas)
        written.append(folder / f"{number}-{part.title.replace(' ', '-')}.pdf")
        write_bytes(written[-1], canvas.finish())
    return written
