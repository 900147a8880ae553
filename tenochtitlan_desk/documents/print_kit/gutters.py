"""A gutter on paper, with one field for each place: a mat on which the stones lie, or a strip along a real gutter."""

from math import ceil
from typing import NamedTuple

from tenochtitlan_desk.rules.ladder import stone_price
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules

BRICK_MM = 31.8
"""The long side of a 2×4 brick."""
SHORTEST_MM, LONGEST_MM = 7, 100
PIECE_MM, PIECES_A_PAGE = 258, 4
MAT_FIELD_MM = 34.0, 16.0
"""Holds a 2×4 brick."""
MAT_COLUMNS, _MAT_ROWS = 8, 10


class Field(NamedTuple):
    place: int
    buy: int
    sell: int
    zone: int


def check_brick(brick_mm: float) -> None:
    if not SHORTEST_MM <= brick_mm <= LONGEST_MM:
        raise Refusal("brick_out_of_range", low=SHORTEST_MM, high=LONGEST_MM)


def fits_mat(brick_mm: float) -> bool:
    return brick_mm <= MAT_FIELD_MM[0]


def length_cm(rules: Rules, brick_mm: float) -> int:
    return ceil(rules.places * brick_mm / 10)


def pieces(rules: Rules, brick_mm: float) -> list[list[Field]]:
    """The strip from the closed end to the open end, cut so that each piece fits on A4."""
    check_brick(brick_mm)
    fields, each = all_fields(rules), int(PIECE_MM // brick_mm)
    return [fields[first : first + each] for first in range(0, len(fields), each)]


def mat_pages(rules: Rules) -> list[list[list[Field]]]:
    """The zones of each page. A zone is a column, and a page has two rows of them unless they are too tall."""
    fields, size = all_fields(rules), rules.zone_size
    zones = [fields[first : first + size] for first in range(0, len(fields), size)]
    each = MAT_COLUMNS * min(_MAT_ROWS // size, 2)
    return [zones[first : first + each] for first in range(0, len(zones), each)]


def all_fields(rules: Rules) -> list[Field]:
    return [
        Field(
            place=place,
            buy=stone_price(rules, "buy", place),
            sell=stone_price(rules, "sell", place),
            zone=(place - 1) // rules.zone_size,
        )
        for place in range(1, rules.places + 1)
    ]
