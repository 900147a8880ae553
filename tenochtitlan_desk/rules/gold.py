"""The pieces of gold to pack for a game: ones, fives and tens, and where each lies at the start."""

from math import ceil
from typing import Literal, NamedTuple

from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules

Place = Literal["starter", "base", "box", "roofs", "reserve"]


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


def purses(rules: Rules) -> list[Purse]:
    """A box holds the float of each of its gutters."""
    pay = 10 * ceil(rules.most_rows * rules.row_gold / 10)
    return [
        *(Purse("starter", _in_pieces(rules.start_gold, 10, 2), (colour,)) for colour in COLOURS),
        *(Purse("base", _in_pieces(pay, 20, 0), (colour,)) for colour in COLOURS),
        *(
            Purse("box", _in_pieces(rules.till_float * n, 25 * n, 8 * n), post.gutters)
            for post in posts(rules)
            if (n := len(post.gutters))
        ),
        Purse("roofs", Pieces(10, 2, 0)),
        Purse("reserve", Pieces(20, 4, 10)),
    ]


def all_pieces(rules: Rules) -> Pieces:
    return Pieces(*map(sum, zip(*(purse.pieces for purse in purses(rules)), strict=True)))
