"""How many helpers stand where."""

from math import ceil
from typing import NamedTuple

from tenochtitlan_desk.documents.print_kit.amounts import district_size
from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import colour_name, team_name, tr

_CHILDREN_FOR_A_BASE_HELPER = 15
_CHILDREN_FOR_A_SITE_HELPER = 48
_CHILDREN_FOR_A_STAND_HELPER = 72
_CHILDREN_WITHOUT_A_ROOFER = 24


class Staff(NamedTuple):
    """`stand` and `base` are for each of the four. With no `roof` helper, the site sells the roofs."""

    stand: int
    base: int
    site: int
    roof: int

    @property
    def total(self) -> int:
        """With the leader."""
        return len(COLOURS) * (self.stand + self.base) + self.site + self.roof + 1


class Post(NamedTuple):
    station: str
    helpers: int
    task: str


def staff(rules: Rules, devices: Devices) -> Staff:
    """A stand has one queue, so a third helper would not speed it up."""
    return Staff(
        stand=2 if devices == "paper" or rules.boys > _CHILDREN_FOR_A_STAND_HELPER else 1,
        base=ceil(district_size(rules) / _CHILDREN_FOR_A_BASE_HELPER),
        site=min(ceil(rules.boys / _CHILDREN_FOR_A_SITE_HELPER), len(COLOURS)),
        roof=int(rules.boys > _CHILDREN_WITHOUT_A_ROOFER),
    )


def posts(rules: Rules, devices: Devices) -> list[Post]:
    needed = staff(rules, devices)
    trading = (
        tr("buys and sells stones") if needed.stand == 1 else tr("one books, one hands over stones and gold")
    )
    return [
        Post(tr("Master"), 1, tr("keeps the time, gives the signals, holds the reserve")),
        *(
            Post(tr("Exchange {name}", name=colour_name(rules, colour)), needed.stand, trading)
            for colour in COLOURS
        ),
        *(
            Post(
                tr("Base {name}", name=team_name(rules, colour)),
                needed.base,
                tr("marks slips and pays rows; counts a city at the end"),
            )
            for colour in COLOURS
        ),
        Post(tr("Building site"), needed.site, tr("sees that everyone builds by the rules")),
        Post(
            tr("Roof stand"),
            needed.roof,
            tr("sells roofs") if needed.roof else tr("the helper at the site does this too"),
        ),
    ]


def group_text(rules: Rules, devices: Devices) -> str:
    return tr(
        "{children} children, up to {each} in a district · {minutes} min · {helpers} helpers with the leader",
        children=rules.boys,
        each=district_size(rules),
        minutes=rules.minutes,
        helpers=staff(rules, devices).total,
    )
