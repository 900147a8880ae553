"""The parts of the print kit, their pages and the names of their files. Nothing here draws."""

from collections import Counter
from math import ceil, prod
from typing import Literal, NamedTuple

from tenochtitlan_desk.documents.print_kit import amounts, cards, gutters, staffing
from tenochtitlan_desk.documents.print_kit.exchange_card import exchange_guide, phone_guide
from tenochtitlan_desk.documents.print_kit.guides import Section
from tenochtitlan_desk.documents.print_kit.leader_card import leader_guide, timetable
from tenochtitlan_desk.documents.print_kit.packing import packing_list
from tenochtitlan_desk.rules.posts import Post, posts, staffed
from tenochtitlan_desk.rules.settings import COLOURS, STAFFING, Rules
from tenochtitlan_desk.wording import tr

Key = Literal[
    "strips", "prices", "slips", "trades", "buildings", "roof_prices", "packing", "stand", "leader",
    "rule_sheet", "poster", "signs", "helpers", "base", "site", "roof", "counters", "phones",
    "mats", "money", "paper_roofs", "certificates", "child_certificates", "timetable",
    "paper_prices", "front_slips",
]  # fmt: skip
PLAN_FILE = "Plan.toml"
_FOUR = len(COLOURS)

# What preparing takes, in seconds. These are guesses: nobody has timed them.
_PLANNING, _FETCHING, _A_BAG, _A_PAGE, _A_CUT, _A_BRICK = 300, 600, 60, 10, 5, 1.5
_LAYERS_A_CUT = 10

_PRICES = ("pricing", "zones", "zone_size")
_PAY = ("row_stones", "row_gold")
_BUILDING = (
    *(key for key in Rules.__struct_fields__ if key.endswith(("_points", "_roof_stones", "_roof_bonus"))),
    *("layers", "max_floors", "roof_stone_price", "roof_shade"),
)
_SETTINGS_DRAWN: dict[Key, tuple[str, ...]] = {
    "helpers": (*STAFFING, "boys", "minutes", "lap_seconds", "roof_shade"),
    "rule_sheet": (
        *_BUILDING, *_PAY, "zones", "zone_size", "start_stock", "start_gold", "start_stones", "minutes",
        "horn_minutes", "build_stop_minutes", "pallets", "prize", "roof_name", "paper_roofs",
    ),
    "poster": _BUILDING,
    "mats": (*_PRICES, "start_stock"),
    "strips": (*_PRICES, "start_stock"),
    "paper_prices": (*_PRICES, *STAFFING),
    "front_slips": (*_PAY, "slips", "slip_rows"),
    "paper_roofs": ("roof_shade",),
}  # fmt: skip
"""What the parts show that are no cards, beside names and shades."""


class Card(NamedTuple):
    """A page of text. With a `post` it is headed with that, and otherwise with its part's title."""

    sections: list[Section]
    post: Post | None = None


class Part(NamedTuple):
    key: Key
    title: str
    pages: int


class File(NamedTuple):
    name: str
    title: str
    parts: list[Part]

    @property
    def pages(self) -> int:
        return sum(part.pages for part in self.parts)


class Needs(NamedTuple):
    """What a plan asks of the printer and the cupboard."""

    pages: int
    """Of file 0."""
    money_pages: int
    roofs: int
    """Buildings that can get one."""
    roof_bricks: int
    roof_pages: int
    """0 unless the roofs are of paper, and then `roof_bricks` is 0."""
    minutes: int
    """An estimate for planning, printing, cutting and packing, with play money."""


def needs(rules: Rules, brick_mm: float = gutters.BRICK_MM) -> Needs:
    pile = sum(part.pages for part in small_kit(rules, brick_mm))
    money = Counter[Post]()
    for page in amounts.money_pages(rules):
        money[page.post] += page.copies
    roof_pages = prod(amounts.roof_pages(rules)) if rules.paper_roofs else 0
    cuts = sum(_cuts(pages, amounts.NOTE_COLUMNS, amounts.NOTE_ROWS) for pages in money.values())
    cuts += _cuts(rules.slips, 2, 2) + _cuts(roof_pages, 4, 6)
    seconds = (
        _PLANNING
        + _FETCHING
        + _A_BAG * len(posts(rules))
        + _A_PAGE * (pile + money.total() + roof_pages)
        + _A_CUT * cuts
        + _A_BRICK * _FOUR * (rules.start_stock + rules.start_stones)
    )
    return Needs(
        pages=pile,
        money_pages=money.total(),
        roofs=amounts.roofs(rules),
        roof_bricks=0 if rules.paper_roofs else amounts.roof_bricks(rules),
        roof_pages=roof_pages,
        minutes=5 * round(seconds / 300),
    )


def _cuts(pages: int, columns: int, rows: int) -> int:
    """A stack loses its head and is cut into strips. Then the strips are stacked and cut across."""
    return columns * ceil(pages / _LAYERS_A_CUT) + (rows - 1) * ceil(pages * columns / _LAYERS_A_CUT)


def changed(printed: Rules, rules: Rules, brick_mm: float = gutters.BRICK_MM) -> list[Part]:
    """The parts to print anew for `rules`, if the kit for `printed` is at hand: of file 0, money and paper roofs."""

    def shown(rules: Rules) -> dict[Part, object]:
        parts = small_kit(rules, brick_mm) + [file.parts[0] for file in needed_files(rules, brick_mm)[1:]]
        return {
            part: (
                rules.names,
                rules.shades,
                rules.teams,
                [getattr(staffed(rules), name) for name in _SETTINGS_DRAWN.get(part.key, ())],
                amounts.money_pages(rules) if part.key == "money" else cards_of(part.key, rules, brick_mm),
            )
            for part in parts
        }

    before = shown(printed)
    return [part for part, content in shown(rules).items() if before.get(part) != content]


def cards_of(key: Key, rules: Rules, brick_mm: float) -> list[Card]:
    """Empty for a part that is drawn, and not written."""
    match key:
        case "stand":
            mat = gutters.fits_mat(brick_mm)
            return [Card(exchange_guide(rules, post, mat=mat), post) for post in staffing.exchanges(rules)]
        case "base":
            return [
                Card(
                    cards.base_guide(rules, post, post.district)
                    if post.district
                    else cards.rounds_guide(rules),
                    post,
                )
                for post in posts(rules)
                if post.job in ("base", "rounds")
            ]
        case "packing":
            return [Card(packing_list(rules, brick_mm))]
        case "phones":
            return [Card(phone_guide())]
    write = {
        "leader": leader_guide,
        "timetable": timetable,
        "site": cards.site_guide,
        "roof": cards.roof_guide,
        "counters": cards.counters_guide,
    }.get(key)
    return [Card(write(rules))] if write else []


def needed_files(rules: Rules, brick_mm: float) -> list[File]:
    """File 0, and what is cut out."""
    small, *others = files(rules, brick_mm)
    cut_out = ("money", "paper_roofs") if rules.paper_roofs else ("money",)
    return [small, *(file for file in others if file.parts[0].key in cut_out)]


def files(rules: Rules, brick_mm: float) -> list[File]:
    """The small kit, and then each part by itself."""
    held = [(tr("All single-sided"), small_kit(rules, brick_mm))]
    held += [(part.title, [part]) for part in _numbered(rules, brick_mm)]
    return [
        File(f"{number}-{title.replace(' ', '-')}.pdf", title, parts)
        for number, (title, parts) in enumerate(held)
    ]


class Layout(NamedTuple):
    """Where a kit's files go. Those in `further` lie in a folder of their own."""

    on_top: list[File]
    further: list[File]


def layout(rules: Rules, brick_mm: float, reprint: list[Part]) -> Layout:
    """As the screen saves it: what this plan needs, led by a file of the parts in `reprint`."""
    needed = needed_files(rules, brick_mm)
    further = [file for file in files(rules, brick_mm) if file not in needed]
    return Layout([reprint_file(reprint), *needed] if reprint else needed, further)


def reprint_file(parts: list[Part]) -> File:
    title = tr("New pages only")
    return File(f"{title.replace(' ', '-')}.pdf", title, parts)


def small_kit(rules: Rules, brick_mm: float) -> list[Part]:
    """What this plan needs and no more, as it lies on the pile. A price table for paper can serve several gutters."""
    on_paper = sum(post.device == "paper" for post in posts(rules) if post.gutters)
    known = {part.key: part for part in _numbered(rules, brick_mm)}
    first: list[Key] = [
        "packing",
        "timetable",
        "helpers",
        "leader",
        "rule_sheet",
        "poster",
        "stand",
        "base",
        "site",
        "counters",
    ]
    first += ["roof"] if any(post.job == "roofs" for post in posts(rules)) else []
    pile = [
        *(known[key] for key in first),
        known["mats" if gutters.fits_mat(brick_mm) else "strips"],
        Part("paper_prices", tr("Price tables"), on_paper * _table_pages(rules)),
        Part("front_slips", tr("Running slips"), rules.slips),
    ]
    return [part for part in pile if part.pages]


def _numbered(rules: Rules, brick_mm: float) -> list[Part]:
    """In the order that numbers the files. Those names are released, so a new part goes at the end."""
    jobs = [post.job for post in posts(rules)]
    strip_pages = ceil(len(gutters.pieces(rules, brick_mm)) / gutters.PIECES_A_PAGE)
    return [
        Part("strips", tr("Gutter strips"), _FOUR * strip_pages),
        Part("prices", tr("Price tables"), _FOUR * _table_pages(rules)),
        Part("slips", tr("Running slips"), 2 * rules.slips),
        Part("trades", tr("Trade sheets"), _FOUR * amounts.trade_pages(rules)),
        Part("buildings", tr("Building sheets"), _FOUR),
        Part("roof_prices", tr("Roof prices"), 1),
        Part("packing", tr("Packing list"), 1),
        Part("stand", tr("Guide for helpers"), jobs.count("exchange")),
        Part("leader", tr("Guide for the leader"), 1),
        Part("rule_sheet", tr("Rules of the game"), 1),
        Part("poster", tr("Building poster"), 1),
        Part("signs", tr("Signs"), 2 * _FOUR + 3),
        Part("helpers", tr("Plan of helpers"), 1),
        Part("base", tr("Guide for a base"), _FOUR + jobs.count("rounds")),
        Part("site", tr("Guide for the site"), 1),
        Part("roof", tr("Guide for the roof stand"), 1),
        Part("counters", tr("Guide for the count"), 1),
        Part("phones", tr("Joining by phone"), 1),
        Part("mats", tr("Gutter mats"), _FOUR * len(gutters.mat_pages(rules))),
        # Scripts look for the German word in either language.
        Part("money", tr("Play money Spielgeld"), len(amounts.money_pages(rules))),
        Part("paper_roofs", tr("Paper roofs"), amounts.roof_pages(rules)[0]),
        Part("certificates", tr("Blank certificates"), _FOUR),
        Part("child_certificates", tr("Certificates for children"), 2 * amounts.district_size(rules)),
        Part("timetable", tr("Timetable"), 1),
    ]


def _table_pages(rules: Rules) -> int:
    return len(amounts.table_stocks(rules, "buy")) + len(amounts.table_stocks(rules, "sell"))
