"""What is allowed, but more likely a slip of the finger. A stand says so before it books."""

from typing import Literal

from tenochtitlan_desk.rules.ladder import Quote
from tenochtitlan_desk.rules.settings import Rules

Caution = Literal["unusual_lot", "till_short"]

LOT_KEYS = 12
"""Lots up to this size have a key of their own."""
MOST_ITEMISED = 4
"""A lot with more prices than this is listed with a gap in the middle, as no phone has room for them all."""
MOST_ROWS_AT_ONCE = 6
"""How many rows a base books with one tap."""
LARGE_COIN = 10
"""Change from the next multiple of this is shown unasked."""
JUST_BOOKED_MS = 20_000
"""A district that is tapped this soon after a booking may be meant for that booking."""
HANDING_OUT_MS = 6_000
"""How long a helper at a base is taken to be counting out what a tap asked for."""


def largest_usual_lot(rules: Rules) -> int:
    """Half a gutter: 30 stones pass by default, and 300 do not."""
    return max(rules.places // 2, LOT_KEYS)


def is_unusual_count(rules: Rules, expected: int, counted: int) -> bool:
    return abs(counted - expected) > largest_usual_lot(rules)


def caution(rules: Rules, offer: Quote, cash: int) -> Caution | None:
    """`cash` is what the till should hold before the trade."""
    if offer.stones > largest_usual_lot(rules):
        return "unusual_lot"
    return "till_short" if offer.side == "sell" and offer.total > cash else None
