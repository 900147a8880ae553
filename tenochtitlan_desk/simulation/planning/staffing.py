"""The ways to post a wish's people that are worth simulating."""

from msgspec.structs import replace

from tenochtitlan_desk.rules.posts import players, split_gutters, staffed
from tenochtitlan_desk.rules.settings import COLOURS, PEOPLE, Rules
from tenochtitlan_desk.simulation.planning.wish import Wish

_FOUR = len(COLOURS)
_MORE_EXCHANGES = 1.0
_BASES_GIVEN_UP = 2.5
"""On the scale of `candidates.distance`, where one stone a row instead of two counts 2."""


def staffings(wish: Wish) -> list[tuple[float, Rules]]:
    """The usual posts, and then one exchange for each gutter if there are people for it; each with its drawback."""
    group = Rules(
        boys=wish.children,
        lap_seconds=round(wish.assumptions.lap_seconds),
        people=wish.people,
        device=wish.device,
        exchanges=wish.exchanges,
    )
    if wish.people is None:
        return [(0, group)]
    usual = staffed(group)
    if wish.exchanges or len(usual.exchanges) == _FOUR or wish.people <= _FOUR:
        return [(0, usual)]
    spread = staffed(replace(group, exchanges=split_gutters(_FOUR)))
    return [(0, usual), (_MORE_EXCHANGES if players(spread) == players(usual) else _BASES_GIVEN_UP, spread)]


def with_more_hands(wish: Wish) -> Wish | None:
    """The fewest people with whom the exchanges work faster, if any number does."""
    if wish.people is None:
        return None

    def pace(other: Wish) -> tuple[int, int]:
        exchanges = staffings(other)[-1][1].exchanges
        return len(exchanges), -sum(one.device == "paper" and one.people == 1 for one in exchanges)

    now = pace(wish)
    more = (replace(wish, people=people, exchanges=()) for people in range(wish.people, PEOPLE[1] + 1))
    return next((other for other in more if pace(other) > now), None)
