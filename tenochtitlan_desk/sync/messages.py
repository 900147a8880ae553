"""The five messages, each one JSON object in one frame. Fields that a reader does not know are ignored.

docs/sync.md says when each is sent. What a beat holds:

- `sent_ms`, `echo_ms`: The sender's steady time; and the last `sent_ms` it received plus the time since, which
  gives the round trip.
- `frontier`, `pins`: BLAKE2b of the sender's `heads` (sorted by game and stream) and `pins` (by certificate), as
  compact JSON. `frontier` is empty while a batch is under way.
- `status`: See status.py.
- `clock`: `setting` and `elapsed_ms` of a running, confirmed game clock. The master's reading corrects everyone's;
  another's only an unconfirmed clock.
- `others`: From a master: `device`, `age_ms` and `status` of each device it knows.
"""

from collections.abc import Callable
from typing import Annotated, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct

from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.sync.pins import MOST_PINS, Pin
from tenochtitlan_desk.sync.status import Millis, Name, Natural, RelayedStatus, Status, Text

PROTOCOL = 2
"""Raised with each release that changes what devices say or decide, since all devices of a camp run one."""
LARGEST_FRAME = 2 * 1024 * 1024
MOST_ENTRIES = 1_000
MOST_RELAYED = 64


class _Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    v: int


class Head(Struct, frozen=True, array_like=True):
    """The highest sequence held without a gap, and the running hash up to it."""

    game: Name
    stream: Name
    seq: Natural
    hash: Name


class Frontier(_Message, frozen=True):
    heads: list[Head]


class Batch(_Message, frozen=True):
    number: Natural
    entries: Annotated[list[Entry], Meta(max_length=MOST_ENTRIES)]


class Ack(_Message, frozen=True):
    """The batch is on the sender's disk."""

    number: Natural


class PinList(_Message, frozen=True):
    pins: Annotated[tuple[Pin, ...], Meta(max_length=MOST_PINS)]


class Clock(Struct, frozen=True):
    """A reading of the running game clock. `setting` is the id of the entry that it runs from."""

    setting: Annotated[str, Meta(max_length=100)]
    elapsed_ms: Millis
    confirmed: bool = True
    """One that is not corrects no clock. It only starts that of a device which has yet to get the setting."""


class Beat(_Message, frozen=True):
    sent_ms: Millis
    """The sender's steady time."""
    echo_ms: Millis | None
    """The `sent_ms` of the last beat received, plus the time since."""
    frontier: Text
    """A hash of the sender's frontier; empty while it has entries to send."""
    pins: Text
    """A hash of the sender's pin list."""
    status: Status
    clock: Clock | None = None
    others: Annotated[tuple[RelayedStatus, ...], Meta(max_length=MOST_RELAYED)] = ()


Message = Frontier | Batch | Ack | PinList | Beat


class _Version(Struct):
    v: int


class _Versioned(Protocol):
    @property
    def v(self) -> int: ...


M = TypeVar("M", bound=_Versioned)

frame_of = msgspec.json.Encoder().encode
_decode: Callable[[bytes], Message] = msgspec.json.Decoder(Message).decode
_decode_version = msgspec.json.Decoder(_Version).decode
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_message(frame: bytes) -> Message:
    return read(frame, _decode)


def read(frame: bytes, decode: Callable[[bytes], M]) -> M:
    """Any bytes give a message of our version, or a refusal."""
    if len(frame) > LARGEST_FRAME:
        raise Refusal("peer_oversized")
    message = None
    try:
        try:
            message = decode(frame)
            version = message.v
        except msgspec.ValidationError:
            version = _decode_version(frame).v
    except _UNREADABLE:
        raise Refusal("peer_malformed") from None
    if version != PROTOCOL:
        raise Refusal("peer_newer") if version > PROTOCOL else Refusal("peer_older")
    if message is None:
        raise Refusal("peer_malformed")
    return message
