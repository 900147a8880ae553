"""What happens on the yard that a helper would record. `at` is in seconds of game time."""

from msgspec import Struct

from tenochtitlan_desk.rules.ladder import Quote
from tenochtitlan_desk.rules.settings import Colour


class Move(Struct, frozen=True, gc=False):
    at: float
    district: Colour


class TookSlip(Move, frozen=True):
    pass


class RanLap(Move, frozen=True):
    pass


class Traded(Move, frozen=True):
    colour: Colour
    quote: Quote


class SiteMove(Move, frozen=True):
    plot: int
    """Counts the district's own plots."""


class Founded(SiteMove, frozen=True):
    colours: tuple[Colour, ...]


class BeganFloor(SiteMove, frozen=True):
    pass


class FinishedFloor(SiteMove, frozen=True):
    pass


class Roofed(SiteMove, frozen=True):
    pass
