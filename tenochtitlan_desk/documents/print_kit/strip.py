"""The paper strip that lies along a gutter: one field for each place, cut into pieces that fit on A4."""

from typing import NamedTuple

from tenochtitlan_desk.rules.ladder import stone_price
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules

BRICK_MM = 31.8
"""The long side of a 2×4 brick."""
SHORTEST_MM, LONGEST_MM = 7, 100
PIECE_MM = 258


class Field(NamedTuple):
    place: int
    buy: int
    sell: int
    zone: int


def check_brick(brick_mm: float) -> None:
    if not SHORTEST_MM <= brick_mm <= LONGEST_MM:
        raise Refusal("brick_out_of_range", low=SHORTEST_MM, high=LONGEST_MM)


def pieces(rules: Rules, brick_mm: float) -> list[list[Field]]:
    """From the closed end to the open end."""
    check_brick(brick_mm)
    fields = [
        Field(
            place=place,
            buy=stone_price(rules, "buy", place),
            sell=stone_price(rules, "sell", place),
            zone=(place - 1) // rules.zone_size,
        )
        for place in range(1, rules.places + 1)
    ]
    each = int(PIECE_MM // brick_mm)
    return [fields[first : first + each] for first in range(0, len(fields), each)]
