"""What a phone can be invited to be, what it may write there, and the entries of the phones' register."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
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


_Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]


class PhoneJoined(Struct, frozen=True, kw_only=True):
    """`token` and `invitation` are hashes. `origin` and `path` are where the phone has cached its entrance.

    `rescued` marks a seat that the phone named itself, on scanning the rescue code.
    """

    token: _Hash
    invitation: _Hash
    seat: Seat
    origin: Annotated[str, Meta(pattern=r"^http://[a-z0-9.-]{1,253}(:[0-9]{1,5})?\Z")]
    path: Annotated[str, Meta(pattern=r"^/[0-9A-Za-z]{1,64}/\Z")]
    model: Annotated[str, Meta(max_length=64)] = ""
    rescued: bool = False


class PhoneRemoved(Struct, frozen=True, omit_defaults=True):
    """`made_room` is set where nobody turned the phone away: the register was full."""

    device: str
    made_room: bool = False


RegisterEvent = PhoneJoined | PhoneRemoved
