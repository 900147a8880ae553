"""The print kit: one PDF with what a plan needs, and one for each part."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tenochtitlan_desk.documents.exports.tables import typing_workbooks
from tenochtitlan_desk.documents.files import Progress, remove, unheard, write_bytes
from tenochtitlan_desk.documents.print_kit import contents, staffing
from tenochtitlan_desk.documents.print_kit.contents import File, Layout, Part
from tenochtitlan_desk.documents.rules_file import write_rules
from tenochtitlan_desk.gui.pdf import certificates, cutouts, forms, prices
from tenochtitlan_desk.gui.pdf.canvas import Canvas, drawn
from tenochtitlan_desk.gui.pdf.guide import draw_card
from tenochtitlan_desk.gui.pdf.helper_plan import draw_helper_plan
from tenochtitlan_desk.gui.pdf.mats import draw_mats
from tenochtitlan_desk.gui.pdf.poster import draw_poster
from tenochtitlan_desk.gui.pdf.rule_sheet import draw_rule_sheet
from tenochtitlan_desk.gui.pdf.signs import draw_signs
from tenochtitlan_desk.gui.pdf.slips import draw_slips
from tenochtitlan_desk.gui.pdf.strips import draw_strips
from tenochtitlan_desk.journal.whole_file import new_folder
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import tr


def write_kit(
    folder: Path, rules: Rules, brick_mm: float, progress: Progress = unheard, layout: Layout | None = None
) -> list[Path]:
    """Without a `layout` all files lie side by side. With one, what an earlier kit had beyond it is deleted.

    Draws everything before it writes anything, so that stopping leaves an earlier kit as it was.
    """
    on_top, further = layout or Layout(contents.files(rules, brick_mm), [])
    inner = folder / tr("Further pages")
    files = {folder / file.name: file for file in on_top} | {inner / file.name: file for file in further}
    pages, done = sum(file.pages for file in files.values()), 0

    def count_page(title: str) -> None:
        nonlocal done
        progress(done / (pages + 1), title)
        done += 1

    made = {path: file_pdf(file, rules, brick_mm, count_page) for path, file in files.items()}
    for title, content in typing_workbooks(rules).items():
        made[(inner if further else folder) / f"{title.replace(' ', '-')}.xlsx"] = content
    progress(pages / (pages + 1), tr("Saving"))
    for path, content in made.items():
        with new_folder(path.parent):
            write_bytes(path, content)
    write_rules(folder / contents.PLAN_FILE, rules, [tr("The plan that this kit was printed for.")])
    if layout:
        names = [file.name for file in (*files.values(), contents.reprint_file([]))]
        for path in {place / name for place in (folder, inner) for name in names} - set(files):
            remove(path)
    return [*made, folder / contents.PLAN_FILE]


def file_pdf(file: File, rules: Rules, brick_mm: float, on_page: Callable[[str], None]) -> bytes:
    def draw(canvas: Canvas) -> None:
        for part in file.parts:
            canvas.on_page = partial(on_page, part.title)
            _draw_part(canvas, part, rules, brick_mm)

    return drawn(file.title, draw)


def _draw_part(canvas: Canvas, part: Part, rules: Rules, brick_mm: float) -> None:
    if cards := contents.cards_of(part.key, rules, brick_mm):
        for card in cards:
            draw_card(canvas, rules, part, card)
        return
    match part.key:
        case "strips":
            draw_strips(canvas, rules, brick_mm)
        case "prices":
            for colour in COLOURS:
                prices.draw_price_tables(canvas, rules, [colour])
        case "paper_prices":
            for post in staffing.exchanges(rules):
                if post.device == "paper":
                    prices.draw_price_tables(canvas, rules, post.gutters)
        case "slips" | "front_slips":
            draw_slips(canvas, rules, sides=2 if part.key == "slips" else 1)
        case key:
            _PAGES[key](canvas, rules)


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
