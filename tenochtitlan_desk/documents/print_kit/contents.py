"""The parts of the print kit, and the names of their files."""

from typing import Literal, NamedTuple

from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.wording import tr

Key = Literal[
    "strips", "prices", "slips", "trades", "buildings", "roof_prices", "packing", "stand", "leader",
    "rule_sheet", "poster", "signs", "helpers", "base", "site", "roof", "counters", "phones",
]  # fmt: skip


class Part(NamedTuple):
    """`copies` is how often the file of everything single-sided holds it."""

    key: Key
    title: str
    copies: int = 1


def parts(devices: Devices) -> list[Part]:
    """In the order that numbers the files. Those names are released, so a new part goes at the end."""
    four = len(COLOURS)
    return [
        Part("strips", tr("Gutter strips")),
        Part("prices", tr("Price tables")),
        Part("slips", tr("Running slips"), copies=0),
        Part("trades", tr("Trade sheets")),
        Part("buildings", tr("Building sheets")),
        Part("roof_prices", tr("Roof prices")),
        Part("packing", tr("Packing list")),
        Part("stand", tr("Guide for helpers"), copies=four),
        Part("leader", tr("Guide for the leader")),
        Part("rule_sheet", tr("Rules of the game"), copies=four),
        Part("poster", tr("Building poster")),
        Part("signs", tr("Signs")),
        Part("helpers", tr("Plan of helpers")),
        Part("base", tr("Guide for a base"), copies=four),
        Part("site", tr("Guide for the site")),
        Part("roof", tr("Guide for the roof stand")),
        Part("counters", tr("Guide for the count"), copies=four),
        Part("phones", tr("Joining by phone"), copies=1 if devices == "phones" else 0),
    ]


def single_sided(devices: Devices) -> list[Part]:
    """As they lie on the pile: what the leader reads first, and then station by station."""
    order: list[Key] = [
        "leader", "packing", "helpers", "phones", "rule_sheet", "poster", "signs",
        "stand", "strips", "prices", "trades", "base", "site", "roof", "roof_prices", "counters", "buildings",
    ]  # fmt: skip
    return sorted((part for part in parts(devices) if part.copies), key=lambda part: order.index(part.key))


def what_to_print(devices: Devices) -> list[tuple[str, str, str]]:
    """The two files that hold everything: the name of each, how to print it, and what is in it."""
    number, slips = next((n, part) for n, part in enumerate(parts(devices), 1) if part.key == "slips")
    return [
        (
            file_name(0, tr("All single-sided")),
            tr("Print once, on one side, at 100 %."),
            ", ".join(part.title for part in single_sided(devices)),
        ),
        (
            file_name(number, slips.title),
            tr("Print once, on both sides, turned on the long edge."),
            tr("Black and white will do. Every part is also there as a file of its own."),
        ),
    ]


def file_name(number: int, title: str) -> str:
    return f"{number}-{title.replace(' ', '-')}.pdf"
