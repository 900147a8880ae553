"""What a device says about itself."""

from typing import Annotated

from msgspec import Meta, Struct

from tenochtitlan_desk.rules.entry import LARGEST_NUMBER

MOST_ADDRESSES = 8
MOST_WRITTEN = 100
MOST_ANSWERS = 16
LONGEST_TEXT = 64

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Natural = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
Millis = Annotated[int, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]


class Status(Struct, frozen=True, omit_defaults=True):
    """Also stored, in the roster, so a new field needs a default."""

    name: Text = ""
    role: Text = ""
    colours: Annotated[tuple[Text, ...], Meta(max_length=16)] = ()
    game: Text = ""
    claim: Natural = 0
    """The Lamport counter of the entry by which the device is the master of `game`."""
    battery: Annotated[int, Meta(ge=0, le=100)] | None = None
    plugged: bool = False
    addresses: Annotated[tuple[Text, ...], Meta(max_length=MOST_ADDRESSES)] = ()
    written: Annotated[tuple[tuple[Name, Name, Natural], ...], Meta(max_length=MOST_WRITTEN)] = ()
    """(game, stream, highest sequence) of the device's own streams in `game`."""
    unsaved: Annotated[tuple[Text, ...], Meta(max_length=16)] = ()
    """The districts of `game` for which the device holds a final count that is not saved."""
    practising: bool = False
    asks_for_role: Text = ""
    """A random id, while the device asks its master for the role."""
    agrees_to: Text = ""
    declines: Annotated[tuple[Text, ...], Meta(max_length=MOST_ANSWERS)] = ()
    """A master's answers, by those ids."""


class RelayedStatus(Struct, frozen=True):
    """A third device's status, and how long ago the sender learned it."""

    device: Name
    age_ms: Natural
    status: Status
