"""Who stands where. What the rules leave open follows from the number of people, or else from the children.

Seven people and nothing else said, for example: two at the exchanges with two gutters each, four at the bases,
and the leader, who also keeps the site and sells the roofs.
"""

from math import ceil
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.settings import COLOURS, Colour, Equipment, Exchange, Rules

Job = Literal["leader", "exchange", "base", "rounds", "site", "roofs", "spare"]
"""`rounds` walks from base to base while children keep them. `spare` relieves the others."""

_FOUR = len(COLOURS)
_CHILDREN_FOR_A_BASE_HELPER = 60
_CHILDREN_FOR_A_SITE_HELPER = 48
_CHILDREN_FOR_A_STAND_HELPER = 72
_CHILDREN_WITHOUT_A_ROOFER = 24
_PEOPLE_FOR_FOUR_EXCHANGES = 9


class Post(Struct, frozen=True, kw_only=True):
    jobs: tuple[Job, ...]
    """The first is the main one. The leader may also have `site` and `roofs`, and the site `roofs`."""
    people: int
    """0 at a base that children keep."""
    device: Equipment = "paper"
    gutters: tuple[Colour, ...] = ()
    district: Colour | None = None
    """Of a base."""

    @property
    def job(self) -> Job:
        return self.jobs[0]


def posts(rules: Rules) -> list[Post]:
    """The leader, the exchanges, the four bases and the rest. Their people add up to `rules.people` if that is set."""
    rules = staffed(rules)
    bases, site, roofs = rules.base_helpers or 0, rules.site_helpers or 0, rules.roof_helpers or 0
    with_roofs: tuple[Job, ...] = ("site",) if roofs else ("site", "roofs")
    found = [Post(jobs=("leader",) if site else ("leader", *with_roofs), people=1, device="laptop")]
    found += [
        Post(jobs=("exchange",), people=one.people, device=one.device or "phones", gutters=one.gutters)
        for one in rules.exchanges
    ]
    found += [Post(jobs=("base",), people=bases // _FOUR, district=colour) for colour in COLOURS]
    others: list[tuple[tuple[Job, ...], int]] = [
        (("rounds",), bases % _FOUR),
        (with_roofs, site),
        (("roofs",), roofs),
        (("spare",), (rules.people or 0) - rules.people_posted),
    ]
    return found + [Post(jobs=jobs, people=people) for jobs, people in others if people > 0]


def exchange_of(rules: Rules, colour: Colour) -> Post:
    return next(post for post in posts(rules) if colour in post.gutters)


def players(rules: Rules) -> int:
    """Children who keep the bases take turns, so four are always out of the game."""
    if (helpers := rules.base_helpers) is None:
        helpers = _FOUR if rules.people is None else staffed(rules).base_helpers or 0
    return max(rules.boys - _FOUR if helpers < _FOUR else rules.boys, _FOUR)


def on_device(rules: Rules, device: Equipment) -> Rules:
    """Every exchange on the same kind of device."""
    exchanges = tuple(replace(one, device=None) for one in rules.exchanges)
    return replace(rules, device=device, exchanges=exchanges)


def split_gutters(count: int) -> tuple[Exchange, ...]:
    """The four gutters shared among so many exchanges, as evenly as they go."""
    cuts = [ceil(index * _FOUR / count) for index in range(count + 1)]
    return tuple(Exchange(gutters=COLOURS[cuts[index] : cuts[index + 1]]) for index in range(count))


def staffed(rules: Rules) -> Rules:
    """With nothing left open about the posts."""
    if sorted(colour for one in rules.exchanges for colour in one.gutters) != sorted(COLOURS):
        rules = replace(rules, exchanges=())  # Only a damaged journal names some gutters and not all.
    free = 10_000 if rules.people is None else rules.people - rules.people_posted

    def take(wanted: int, step: int = 1) -> int:
        nonlocal free
        taken = min(wanted, max(free, 0)) // step * step
        free -= taken
        return taken

    given = bool(rules.exchanges)
    if not given:
        count = _FOUR if free + 1 >= _PEOPLE_FOR_FOUR_EXCHANGES else 2
        count = _FOUR if rules.base_helpers is not None and free >= _FOUR else count
        rules = replace(rules, exchanges=split_gutters(max(take(count), 1)))
    # First what every game needs, in the order in which it is missed; then a second person here and there.
    open_bases, open_site = rules.base_helpers is None, rules.site_helpers is None
    bases = take(_FOUR, _FOUR) if rules.base_helpers is None else rules.base_helpers
    site = take(1) if rules.site_helpers is None else rules.site_helpers
    bases += take(_FOUR - 1) if open_bases and not bases else 0
    roofs = (
        take(rules.boys > _CHILDREN_WITHOUT_A_ROOFER) if rules.roof_helpers is None else rules.roof_helpers
    )
    exchanges = []
    for index, one in enumerate(rules.exchanges):
        # There is one laptop, so the other exchanges are on paper.
        device = one.device or ("paper" if rules.device == "laptop" and index else rules.device)
        exchanges.append(replace(one, device=device))
    busy = [one.device == "paper" or rules.boys > _CHILDREN_FOR_A_STAND_HELPER for one in exchanges]
    if not given and any(busy) and take(sum(busy), sum(busy)):
        exchanges = [replace(one, people=1 + second) for one, second in zip(exchanges, busy, strict=True)]
    if open_site and site:
        site += take(min(ceil(rules.boys / _CHILDREN_FOR_A_SITE_HELPER), _FOUR) - 1)
    if open_bases and bases == _FOUR:
        bases += take(_FOUR * (ceil(rules.boys / _CHILDREN_FOR_A_BASE_HELPER) - 1), _FOUR)
    rules = replace(
        rules, exchanges=tuple(exchanges), base_helpers=bases, site_helpers=site, roof_helpers=roofs
    )
    return replace(rules, people=max(rules.people or 0, rules.people_posted))
