"""What a phone can be invited to be, and what it may write there."""

from collections.abc import Collection
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.intercom.events import CallMade, NoteAnswered, NoteArrived, NoteClosed
from tenochtitlan_desk.rules.settings import COLOURS, Colour

PhoneRole = Literal["stand", "base", "site", "count", "board"]

WRITES: dict[PhoneRole, tuple[type[Struct], ...]] = {
    "stand": (
        ev.ShiftOpened,
        ev.TradeBooked,
        ev.TradeVoided,
        ev.TillToppedUp,
        ev.TillCounted,
        ev.StepUndone,
    ),
    "base": (ev.SlipIssued, ev.RowPaid, ev.StepUndone),
    "site": (ev.BuildingFounded, ev.FloorBegun, ev.FloorFinished, ev.RoofSet, ev.StepUndone),
    "count": (ev.CityCounted, ev.StepUndone),
    "board": (),
}
"""The kinds of entry that each role may write in a game. The pages' types are generated from it."""

OWN_COLOUR: dict[PhoneRole, str] = {"stand": "colour", "base": "district"}
"""The roles that are tied to colours, and the field that must name one of them in every event that has it."""


class Seat(Struct, frozen=True):
    """A station that a phone can be. `colour` is None for the roles that serve all four.

    `others` are the further gutters of a stand.
    """

    role: PhoneRole
    colour: Colour | None = None
    others: tuple[Colour, ...] = ()

    @property
    def colours(self) -> tuple[Colour, ...]:
        return (self.colour, *self.others) if self.colour else ()

    def may_write(self, event: Struct) -> bool:
        if isinstance(event, CallMade):
            return (event.role, event.colour) == (self.role, self.colour) and set(event.others) <= set(
                self.others
            )
        if isinstance(event, NoteArrived | NoteAnswered | NoteClosed):
            return self.role != "board"
        facts = asdict(event)
        named = {facts.get(OWN_COLOUR.get(self.role, "")), *facts.get("others", ())} - {None}
        return type(event) in WRITES[self.role] and named <= set(self.colours) and not facts.get("sheet")


BOARD = Seat("board")


def stand_seat(colours: Collection[Colour]) -> Seat:
    """The one seat for these gutters, in whatever order they are named."""
    first, *others = (colour for colour in COLOURS if colour in colours)
    return Seat("stand", first, tuple(others))


SEATS = tuple(
    Seat(role, colour)
    for role in get_args(PhoneRole)
    for colour in (COLOURS if role in OWN_COLOUR else (None,))
)


def is_offered(seat: Seat) -> bool:
    """Whether any station's code leads to such a seat."""
    return seat in SEATS or (
        seat.role == "stand" and seat.colour is not None and seat == stand_seat(seat.colours)
    )
