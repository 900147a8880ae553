"""The pieces of gold to pack for a game: ones, fives and tens, and where each lies at the start.

Gold goes round, so the small pieces need only last for ten minutes. That holds while the bases swap their district's
ones for tens, and the leader walks round that often to top up the boxes from the roofs' takings and swap with the
reserve. The factors are fitted to simulated games with laps of the usual length, and grow with a shorter one.
"""

from math import ceil
from typing import Literal, NamedTuple

from tenochtitlan_desk.rules.posts import players, posts
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules

Place = Literal["starter", "base", "box", "roofs", "reserve"]

_ROWS_A_CHILD = 0.8
_TRADES_A_CHILD = 0.33
"""In ten minutes, at one base and at one gutter, for each child of the whole game."""
_ERRAND_SECONDS = 60
"""What a child spends on trading and building for each lap."""
_FEWEST_CHILDREN = 20
_GOLD_TO_SWAP = 20


class Pieces(NamedTuple):
    ones: int = 0
    fives: int = 0
    tens: int = 0

    @property
    def gold(self) -> int:
        return self.ones + 5 * self.fives + 10 * self.tens

    @property
    def number(self) -> int:
        return sum(self)


class Purse(NamedTuple):
    place: Place
    pieces: Pieces
    colours: tuple[Colour, ...] = ()
    """The district of a starter pack or a base; the gutters of an exchange's box."""


def _in_pieces(gold: int, ones: int, fives: int) -> Pieces:
    """Exactly `gold`, with about so many ones and fives and the rest in tens."""
    ones = min(ones + (gold - ones) % 5, gold)
    fives = min(fives + ((gold - ones) // 5 - fives) % 2, (gold - ones) // 5)
    return Pieces(ones, fives, (gold - ones - 5 * fives) // 10)


def _tens_up(number: float) -> int:
    return 10 * ceil(number / 10)


def purses(rules: Rules) -> list[Purse]:
    """A box holds the float of each of its gutters, and a base the pay for every row and a few tens to swap."""
    children = players(rules)
    pace = max((Rules().lap_seconds + _ERRAND_SECONDS) / (rules.lap_seconds + _ERRAND_SECONDS), 1)
    rows = max(children, _FEWEST_CHILDREN) * pace * _ROWS_A_CHILD
    trades = children * pace * _TRADES_A_CHILD * (0.8 + 0.1 * rules.row_stones)
    ones, fives = 5 * ceil(max(5.6 * trades - 28, 0) / 5), ceil(0.8 * trades)
    pay = _tens_up(rules.most_rows * rules.row_gold + _GOLD_TO_SWAP)
    base = _in_pieces(pay, _tens_up(rows * (rules.row_gold % 5)), ceil(rows) * (rules.row_gold % 10 // 5))
    roof_change = Pieces(20 if rules.roof_stone_price % 5 else 0, 6)
    return [
        *(Purse("starter", _in_pieces(rules.start_gold, 0, 0), (colour,)) for colour in COLOURS),
        *(Purse("base", base, (colour,)) for colour in COLOURS),
        *(
            Purse(
                "box", _in_pieces(rules.till_float * n, max(ones * n, 50), max(fives * n, 14)), post.gutters
            )
            for post in posts(rules)
            if (n := len(post.gutters))
        ),
        Purse("roofs", roof_change),
        Purse("reserve", Pieces(_tens_up(30 + 2.1 * children), 10 + children // 6, 10)),
    ]


def all_pieces(rules: Rules) -> Pieces:
    return Pieces(*map(sum, zip(*(purse.pieces for purse in purses(rules)), strict=True)))
