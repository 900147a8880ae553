"""The print kit: one PDF for each part, and one with all that prints on one side."""

from functools import partial
from pathlib import Path

from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.documents.print_kit import cards, contents, guides
from tenochtitlan_desk.documents.print_kit.contents import Part
from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.documents.print_kit.strip import check_brick
from tenochtitlan_desk.documents.progress import Progress, unheard
from tenochtitlan_desk.gui.pdf import forms, prices
from tenochtitlan_desk.gui.pdf.canvas import Canvas, drawn
from tenochtitlan_desk.gui.pdf.guide import draw_guide
from tenochtitlan_desk.gui.pdf.helper_plan import draw_helper_plan
from tenochtitlan_desk.gui.pdf.poster import draw_poster
from tenochtitlan_desk.gui.pdf.rule_sheet import draw_rule_sheet
from tenochtitlan_desk.gui.pdf.signs import draw_signs
from tenochtitlan_desk.gui.pdf.strips import draw_strips
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import tr


def write_kit(
    folder: Path, rules: Rules, brick_mm: float, devices: Devices = "phones", progress: Progress = unheard
) -> list[Path]:
    """Draws everything before it writes anything, so that stopping leaves an earlier kit as it was."""
    check_brick(brick_mm)
    pile = [part for part in contents.single_sided(devices) for _ in range(part.copies)]
    files = [(tr("All single-sided"), pile), *((part.title, [part]) for part in contents.parts(devices))]
    steps, done = sum(len(held) for _, held in files), 0

    def draw(held: list[Part], canvas: Canvas) -> None:
        nonlocal done
        for part in held:
            canvas.on_page = partial(progress, done / (steps + 1), part.title)
            draw_part(canvas, part, rules, brick_mm, devices)
            done += 1

    made = {
        folder / contents.file_name(number, title): drawn(title, partial(draw, held))
        for number, (title, held) in enumerate(files)
    }
    progress(steps / (steps + 1), tr("Saving"))
    for path, content in made.items():
        write_bytes(path, content)
    return list(made)


def draw_part(canvas: Canvas, part: Part, rules: Rules, brick_mm: float, devices: Devices) -> None:
    match part.key:
        case "strips":
            draw_strips(canvas, rules, brick_mm)
        case "prices":
            prices.draw_price_tables(canvas, rules)
        case "slips":
            forms.draw_slips(canvas, rules)
        case "trades":
            forms.draw_trade_sheets(canvas, rules)
        case "buildings":
            forms.draw_building_sheets(canvas, rules)
        case "roof_prices":
            prices.draw_roof_prices(canvas, rules)
        case "packing":
            forms.draw_packing_list(canvas, rules, brick_mm, devices)
        case "rule_sheet":
            draw_rule_sheet(canvas, rules)
        case "poster":
            draw_poster(canvas, rules)
        case "signs":
            draw_signs(canvas, rules)
        case "helpers":
            draw_helper_plan(canvas, rules, devices)
        case "phones":
            draw_guide(canvas, part.title, cards.phone_guide())
        case card:
            draw_guide(canvas, part.title, _CARDS[card](rules, devices))


_CARDS = {
    "stand": guides.stand_guide,
    "leader": guides.leader_guide,
    "base": cards.base_guide,
    "site": cards.site_guide,
    "roof": cards.roof_guide,
    "counters": cards.counters_guide,
}
