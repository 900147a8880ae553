"""The parts of the print kit, their pages and the names of their files. Nothing here draws."""

from math import ceil, prod
from typing import Literal, NamedTuple

from tenochtitlan_desk.documents.print_kit import amounts, gutters
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import tr

Key = Literal[
    "strips", "prices", "slips", "trades", "buildings", "roof_prices", "packing", "stand", "leader",
    "rule_sheet", "poster", "signs", "helpers", "base", "site", "roof", "counters", "phones",
    "mats", "money", "paper_roofs", "certificates", "child_certificates",
    "paper_prices", "front_slips",
]  # fmt: skip
_FOUR = len(COLOURS)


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
    mats: int
    """The pages of all four gutters. 0 if the bricks are too long for a mat."""
    gutter_cm: int
    """The length of each gutter, if real ones take the place of the mats."""


def needs(rules: Rules, brick_mm: float = gutters.BRICK_MM) -> Needs:
    pages = {part.key: part.pages for part in _numbered(rules, brick_mm)}
    return Needs(
        pages=sum(part.pages for part in small_kit(rules, brick_mm)),
        money_pages=pages["money"] * amounts.notes(rules)[1],
        roofs=amounts.roofs(rules),
        roof_bricks=0 if rules.paper_roofs else amounts.roof_bricks(rules),
        roof_pages=prod(amounts.roof_pages(rules)) if rules.paper_roofs else 0,
        mats=pages["mats"] if gutters.fits_mat(brick_mm) else 0,
        gutter_cm=ceil(rules.places * brick_mm / 10),
    )


def files(rules: Rules, brick_mm: float) -> list[File]:
    """The small kit, and then each part by itself."""
    held = [(tr("All single-sided"), small_kit(rules, brick_mm))]
    held += [(part.title, [part]) for part in _numbered(rules, brick_mm)]
    return [
        File(f"{number}-{title.replace(' ', '-')}.pdf", title, parts)
        for number, (title, parts) in enumerate(held)
    ]


def small_kit(rules: Rules, brick_mm: float) -> list[Part]:
    """What this plan needs and no more, as it lies on the pile. A price table for paper can serve several gutters."""
    on_paper = sum(post.device == "paper" for post in posts(rules) if post.gutters)
    known = {part.key: part for part in _numbered(rules, brick_mm)}
    first: list[Key] = ["leader", "packing", "rule_sheet", "poster", "stand", "base", "site"]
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
        Part("money", tr("Play money Spielgeld"), amounts.notes(rules)[0].number // amounts.NOTES_A_PAGE),
        Part("paper_roofs", tr("Paper roofs"), amounts.roof_pages(rules)[0]),
        Part("certificates", tr("Blank certificates"), _FOUR),
        Part("child_certificates", tr("Certificates for children"), 2 * amounts.district_size(rules)),
    ]


def _table_pages(rules: Rules) -> int:
    return len(amounts.table_stocks(rules, "buy")) + len(amounts.table_stocks(rules, "sell"))
