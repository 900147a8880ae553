"""What a phone can be invited to be, and what it may write there."""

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
        ev.GutterCounted,
        ev.StepUndone,
    ),
    "base": (ev.SlipIssued, ev.RowPaid, ev.StepUndone),
    "site": (ev.BuildingFounded, ev.FloorBegun, ev.FloorFinished, ev.RoofSet, ev.StepUndone),
    "count": (ev.CityCounted, ev.StepUndone),
    "board": (),
}
"""The kinds of entry that each role may write in a game. A new kind needs a place here and nowhere else."""

OWN_COLOUR: dict[PhoneRole, str] = {"stand": "colour", "base": "district"}
"""The roles that serve one colour, and the field that must name it in every event that has the field."""


class Seat(Struct, frozen=True):
    """A station that a phone can be. `colour` is None for the roles that serve all four."""

    role: PhoneRole
    colour: Colour | None = None

    def may_write(self, event: Struct) -> bool:
        if isinstance(event, CallMade):
            return (event.role, event.colour) == (self.role, self.colour)
        if isinstance(event, NoteArrived | NoteAnswered | NoteClosed):
            return self.role != "board"
        facts = asdict(event)
        colour = facts.get(OWN_COLOUR.get(self.role, ""), self.colour)
        return type(event) in WRITES[self.role] and colour == self.colour and not facts.get("sheet")


SEATS = tuple(
    Seat(role, colour)
    for role in get_args(PhoneRole)
    for colour in (COLOURS if role in OWN_COLOUR else (None,))
)
