"""The rules that are worth simulating for a wish, and how far each is from the rule sheet's.

Arithmetic only sorts out what cannot work. Whether rules play well is decided in `trial`.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, log2

from msgspec.structs import replace

from tenochtitlan_desk.rules.building import roof_stones
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.posts import players
from tenochtitlan_desk.rules.settings import COLOURS, LOOKS, Rules, limits
from tenochtitlan_desk.simulation.advice import Fault
from tenochtitlan_desk.simulation.planning.staffing import staffings
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.simulation.players.worth import bare_return, roof_points

SHEET = Rules()
WANTED_BUILDINGS = 5

WEIGHTS = {
    "row_stones": 1.0,
    "layers": 1.5,
    "max_floors": 2.5,
    "row_gold": 1.0,
    "start_gold": 1.0,
    "roof_stone_price": 1.2,
    "zone_size": 1.5,
    "start_stock": 0.5,
    "horn_minutes": 1.0,
    "build_stop_minutes": 1.0,
    "slips": 0.1,
    "slip_rows": 0.2,
    "till_float": 0.1,
}
"""The settings that a plan may change, by how much a child who knows the sheet would notice."""

_SECONDS_A_STONE = 25
"""A lap that pays faster than this leaves stones lying about, since nobody has time to trade them."""
_SHORTEST_SLIP = 3
_SMALLER_ZONES = (3, 2)
_COLOURS_A_FLOOR = 3.6
"""Between a villa and a palace."""
_SPARE_ROWS = 1.2
"""Slips are meant to last for a fast district too."""
_FEWEST_ROWS = 0.9
"""With a smaller share of the rows that they could run, children surely stand about too long."""
_LIMITS = limits()


def distance(rules: Rules) -> float:
    """A change counts its weight once for being made, and once more for each doubling or halving."""
    return sum(
        weight * (1 + abs(log2(max(getattr(rules, key), 0.5) / getattr(SHEET, key))))
        for key, weight in WEIGHTS.items()
        if getattr(rules, key) != getattr(SHEET, key)
    )


def sheet_for(wish: Wish, group: Rules) -> Rules:
    """The rule sheet's numbers for the group's posts, with signals that fit into the time."""
    horn = min(SHEET.horn_minutes, wish.minutes // 3)
    stop = min(SHEET.build_stop_minutes, horn // 2)
    return replace(
        group, pricing=wish.pricing, minutes=wish.minutes, horn_minutes=horn, build_stop_minutes=stop
    )


def with_looks(rules: Rules, of: Rules) -> Rules:
    """A plan knows nothing of names, shades and prizes."""
    return replace(rules, **{key: getattr(of, key) for key in (*LOOKS, "pallets")})


def candidates(wish: Wish) -> Iterator[Rules]:
    """All with the sheet's gold and a slip for every child. None can need more bricks than the wish allows."""
    for _, group in staffings(wish):
        yield from _shapes(sheet_for(wish, group), wish)


def _shapes(base: Rules, wish: Wish) -> Iterator[Rules]:
    most_stones = min(max(round(wish.assumptions.lap_seconds / _SECONDS_A_STONE), 4), 20)
    for layers, floors, stones in product(
        range(1, SHEET.layers + 1), range(1, SHEET.max_floors + 1), range(1, most_stones + 1)
    ):
        shape = replace(base, layers=layers, max_floors=floors, row_stones=stones)
        for rules in _with_slips(_with_fair_roofs(shape), wish):
            stones_held = min(_rows(rules, wish), rules.most_rows) * stones + rules.start_stock / 4
            if stones_held >= WANTED_BUILDINGS * _COLOURS_A_FLOOR * layers * floors:
                yield rules


def repairs(rules: Rules, wish: Wish, faults: Sequence[Fault]) -> Iterator[Rules]:
    """Neighbours of `rules` with other gold or gutters, where those may mend the faults."""
    price, found = rules.roof_stone_price, []
    if "roofs_too_dear" in faults:
        found = [replace(rules, roof_stone_price=max(price // 2, 1))]
    elif "gutters_overflow" in faults:
        found = [
            replace(rules, row_gold=rules.row_gold + 1),
            replace(rules, start_gold=rules.start_gold * 2),
            replace(rules, roof_stone_price=max(price * 2 // 3, 1)),
        ]
    elif "gutters_empty" in faults:
        found = [
            replace(rules, start_gold=rules.start_gold // 10 * 5),
            replace(rules, roof_stone_price=min(price + 2, SHEET.roof_stone_price)),
            _with_zones(rules, _LIMITS["zone_size"][1]),
        ]
    return (near for near in found if near != rules and _allowed(near, wish))


def enough_slips(rules: Rules, wish: Wish) -> Rules:
    """One for each child at least, and rows for all that a fast district runs."""
    rows = ceil(_rows(rules, wish) * _SPARE_ROWS)
    slips = min(max(_district(rules), ceil(rows / SHEET.slip_rows)), _LIMITS["slips"][1])
    slip_rows = min(max(SHEET.slip_rows, ceil(rows / slips)), _LIMITS["slip_rows"][1])
    return replace(rules, slips=slips, slip_rows=slip_rows)


def _with_fair_roofs(rules: Rules) -> Rules:
    """Smaller floors make points cheaper. A roof must then bring as many for its gold, at the starting rate."""
    floors_bring = bare_return(rules, [rate(rules, rules.start_stock)] * len(COLOURS))
    fair = roof_points(rules, "palace", rules.max_floors) / roof_stones(rules, "palace") / floors_bring
    return replace(rules, roof_stone_price=min(max(int(fair), 1), rules.roof_stone_price))


def _with_slips(rules: Rules, wish: Wish) -> Iterator[Rules]:
    """With the sheet's slips where they may do, and with slips that suit the group and the bricks."""
    # With no limit given, the sheet's slips would have a small group pack bricks that it never runs for.
    if (wish.bricks is not None or not distance(rules)) and _may_do(rules, wish):
        yield rules
    if _allowed(roomy := enough_slips(rules, wish), wish):
        yield roomy
        return
    for gutter in (rules, *(_with_zones(rules, size) for size in _SMALLER_ZONES)):
        if (tight := _most_rows(gutter, wish)) and _may_do(tight, wish):
            yield tight


def _most_rows(rules: Rules, wish: Wish) -> Rules | None:
    """As many rows as the bricks pay for, on a slip for each child, of the sheet's length if that wastes few."""
    rows = ((wish.bricks or 0) - replace(rules, slips=0).most_bricks) // rules.row_stones
    most = min(max(_district(rules) + 1, ceil(rows / SHEET.slip_rows)), _LIMITS["slips"][1])
    layouts = [
        replace(rules, slips=slips, slip_rows=min(rows // slips, SHEET.slip_rows))
        for slips in range(_district(rules), most + 1)
        if rows // slips >= _SHORTEST_SLIP
    ]
    enough = 0.97 * max((layout.most_rows for layout in layouts), default=0)
    good = (layout for layout in layouts if layout.most_rows >= enough)
    return max(good, key=lambda layout: (layout.slip_rows == SHEET.slip_rows, -layout.slips), default=None)


def _with_zones(rules: Rules, size: int) -> Rules:
    """The starting rate stays the same."""
    return replace(rules, zone_size=size, start_stock=round(SHEET.start_stock * size / SHEET.zone_size))


def _allowed(rules: Rules, wish: Wish) -> bool:
    within = all(_LIMITS[key][0] <= getattr(rules, key) <= _LIMITS[key][1] for key in WEIGHTS)
    return within and (wish.bricks is None or rules.most_bricks <= wish.bricks)


def _may_do(rules: Rules, wish: Wish) -> bool:
    return (
        rules.most_rows >= _FEWEST_ROWS * _rows(rules, wish)
        and rules.slips >= _district(rules)
        and _allowed(rules, wish)
    )


def _seconds_a_row(rules: Rules, wish: Wish) -> float:
    """The lap, and the errands that its stones cause. The factor is read off simulated games."""
    assumed = wish.assumptions
    errand = 2 * assumed.walk_seconds + assumed.trade_seconds + 5 * assumed.trade_stone_seconds
    return assumed.lap_seconds + 0.3 * (1 + rules.row_stones) * errand


def _district(rules: Rules) -> int:
    """The children of the largest."""
    return ceil(rules.boys / len(COLOURS))


def _rows(rules: Rules, wish: Wish) -> float:
    """About how many a district runs if it never lacks a slip. The horn cuts off half a lap for each child."""
    each = (rules.minutes - rules.horn_minutes) * 60 / _seconds_a_row(rules, wish) - 0.5
    return max(each, 0) * players(rules) / len(COLOURS)
