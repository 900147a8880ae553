"""How much of everything a group uses in one game."""

from math import ceil
from typing import NamedTuple

from tenochtitlan_desk.rules.building import KINDS, floor_stones, roof_price, roof_stones
from tenochtitlan_desk.rules.ladder import price_lines, total_of
from tenochtitlan_desk.rules.settings import COLOURS, Rules

FASTEST_LAP_MINUTES = 2
"""On average, for every child, from the start to the horn."""

_CHILD_MINUTES_PER_TRADE = 31
"""A simulated stand books about 140 trades for 48 children in 90 minutes, and others in proportion."""
_MOST_TRADES_A_MINUTE = 4
_SPARE_ROWS = 1.25


class Coins(NamedTuple):
    ones: int
    fives: int
    tens: int

    @property
    def gold(self) -> int:
        return self.ones + 5 * self.fives + 10 * self.tens

    def times(self, n: int) -> "Coins":
        return Coins(n * self.ones, n * self.fives, n * self.tens)


def fewest_coins(gold: int) -> Coins:
    return Coins(ones=gold % 5, fives=gold % 10 // 5, tens=gold // 10)


def small_change(gold: int) -> Coins:
    """At most half in tens and three tenths in fives; the rest is ones."""
    tens, fives = gold // 20, gold * 3 // 50
    return Coins(ones=gold - 10 * tens - 5 * fives, fives=fives, tens=tens)


def district_size(rules: Rules) -> int:
    """The children of the largest district."""
    return ceil(rules.boys / len(COLOURS))


def rows_run(rules: Rules) -> int:
    """The most that one district is paid: all its slips hold, or all that its children can run."""
    laps = ceil((rules.minutes - rules.horn_minutes) / FASTEST_LAP_MINUTES)
    return min(rules.most_rows, district_size(rules) * laps)


def bricks(rules: Rules) -> int:
    """Of each colour."""
    return rules.start_stock + rules.start_stones + rows_run(rules) * rules.row_stones


def roof_bricks(rules: Rules) -> int:
    """Enough if every brick ends up in a building of full height with a roof."""
    return max(
        ceil(len(COLOURS) * bricks(rules) / (floor_stones(rules, kind) * rules.max_floors))
        * roof_stones(rules, kind)
        for kind in KINDS
    )


def till_reserve(rules: Rules) -> int:
    """What a till needs beyond its float if every brick of its colour is sold to it, and one top-up at least.

    No till can need more, because buying and selling back never gains.
    """
    paid_out = total_of(price_lines(rules, "sell", rules.start_stock, bricks(rules) - rules.start_stock))
    return 10 * ceil(max(paid_out - rules.till_float, rules.till_low) / 10)


def roof_change(rules: Rules) -> int:
    """The roof stand only takes gold in, so change for two of the dearest roofs will do."""
    return 2 * max(roof_price(rules, kind) for kind in KINDS)


def trade_rows(rules: Rules) -> int:
    """The rows of paper that one stand needs for a whole game."""
    trades = rules.minutes * min(rules.boys / _CHILD_MINUTES_PER_TRADE, _MOST_TRADES_A_MINUTE)
    return ceil(trades * _SPARE_ROWS)
