"""The print kit: one PDF with what a plan needs, and one for each part."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.documents.print_kit import cards, contents, staffing
from tenochtitlan_desk.documents.print_kit.contents import File, Part
from tenochtitlan_desk.documents.print_kit.exchange_card import exchange_guide, phone_guide
from tenochtitlan_desk.documents.print_kit.leader_card import leader_guide
from tenochtitlan_desk.documents.progress import Progress, unheard
from tenochtitlan_desk.gui.pdf import certificates, cutouts, forms, prices
from tenochtitlan_desk.gui.pdf.canvas import Canvas, drawn
from tenochtitlan_desk.gui.pdf.guide import draw_guide, draw_post_card
from tenochtitlan_desk.gui.pdf.helper_plan import draw_helper_plan
from tenochtitlan_desk.gui.pdf.mats import draw_mats
from tenochtitlan_desk.gui.pdf.poster import draw_poster
from tenochtitlan_desk.gui.pdf.rule_sheet import draw_rule_sheet
from tenochtitlan_desk.gui.pdf.signs import draw_signs
from tenochtitlan_desk.gui.pdf.slips import draw_slips
from tenochtitlan_desk.gui.pdf.strips import draw_strips
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import post_name, tr


def write_kit(folder: Path, rules: Rules, brick_mm: float, progress: Progress = unheard) -> list[Path]:
    """Draws everything before it writes anything, so that stopping leaves an earlier kit as it was."""
    files = contents.files(rules, brick_mm)
    pages, done = sum(file.pages for file in files), 0

    def count_page(title: str) -> None:
        nonlocal done
        progress(done / (pages + 1), title)
        done += 1

    made = {folder / file.name: file_pdf(file, rules, brick_mm, count_page) for file in files}
    progress(pages / (pages + 1), tr("Saving"))
    for path, content in made.items():
        write_bytes(path, content)
    return list(made)


def file_pdf(file: File, rules: Rules, brick_mm: float, on_page: Callable[[str], None]) -> bytes:
    def draw(canvas: Canvas) -> None:
        for part in file.parts:
            canvas.on_page = partial(on_page, part.title)
            _draw_part(canvas, part, rules, brick_mm)

    return drawn(file.title, draw)


def _draw_part(canvas: Canvas, part: Part, rules: Rules, brick_mm: float) -> None:
    match part.key:
        case "strips":
            draw_strips(canvas, rules, brick_mm)
        case "packing":
            forms.draw_packing_list(canvas, rules, brick_mm)
        case "prices":
            for colour in COLOURS:
                prices.draw_price_tables(canvas, rules, [colour])
        case "paper_prices":
            for post in staffing.exchanges(rules):
                if post.device == "paper":
                    prices.draw_price_tables(canvas, rules, post.gutters)
        case "slips" | "front_slips":
            draw_slips(canvas, rules, sides=2 if part.key == "slips" else 1)
        case "stand":
            for post in staffing.exchanges(rules):
                draw_post_card(canvas, rules, post, exchange_guide(rules, post))
        case "base":
            for post in posts(rules):
                if post.job == "base":
                    draw_post_card(canvas, rules, post, cards.base_guide(rules, post))
                elif post.job == "rounds":
                    draw_guide(canvas, post_name(rules, post), cards.rounds_guide(rules))
        case "phones":
            draw_guide(canvas, part.title, phone_guide())
        case key if key in _CARDS:
            draw_guide(canvas, part.title, _CARDS[key](rules))
        case key:
            _PAGES[key](canvas, rules)


_CARDS = {
    "leader": leader_guide,
    "site": cards.site_guide,
    "roof": cards.roof_guide,
    "counters": cards.counters_guide,
}
_PAGES = {
    "mats": draw_mats,
    "money": cutouts.draw_money,
    "paper_roofs": cutouts.draw_paper_roofs,
    "trades": forms.draw_trade_sheets,
    "buildings": forms.draw_building_sheets,
    "roof_prices": prices.draw_roof_prices,
    "rule_sheet": draw_rule_sheet,
    "poster": draw_poster,
    "signs": draw_signs,
    "helpers": draw_helper_plan,
    "certificates": certificates.draw_blank_certificates,
    "child_certificates": certificates.draw_child_certificates,
}
