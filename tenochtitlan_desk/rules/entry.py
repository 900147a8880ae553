"""The envelope of an entry. It is frozen for good: every later version must be able to carry it."""

from hashlib import blake2b
from operator import attrgetter
from typing import Annotated, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

LARGEST_NUMBER = 2**53 - 1
HIGHEST_COUNTER = 10**15
"""No play counts this far. An entry with a higher Lamport counter is set aside, so that ours never run out."""
LONGEST_ID = 64
LONGEST_ENTRY_ID = LONGEST_ID + len(f":{LARGEST_NUMBER}")
LONGEST_BODY = 65_536

_Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_ID)]
_Counter = Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
_Millis = Annotated[int, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """The body stays JSON text, so an entry is stored and passed on whether or not it is understood."""

    game: _Name
    stream: _Name
    seq: _Counter
    lamport: _Counter
    device: _Name
    wall_ms: _Millis
    game_ms: _Millis | None
    kind: _Name
    version: _Counter
    body: Annotated[str, Meta(max_length=LONGEST_BODY)]

    @property
    def id(self) -> str:
        return f"{self.stream}:{self.seq}"


Order = tuple[int, str, int]
order_of: "attrgetter[Order]" = attrgetter("lamport", "stream", "seq")
"""The one order of entries."""

line_of = msgspec.json.Encoder().encode
"""An entry as one line of JSON: the form that is stored, hashed and sent."""

decode_entry = msgspec.json.Decoder(Entry).decode


def hash_of(line: bytes) -> bytes:
    return blake2b(line, digest_size=16).digest()


def short_name(name: str, most: int = LONGEST_ENTRY_ID) -> str:
    """The name, or if it is too long its hash, so that another entry always has room to refer to it."""
    return name if len(name) <= most else hash_of(name.encode()).hex()


E_co = TypeVar("E_co", covariant=True)


class Record(Struct, Generic[E_co], frozen=True, gc=False):
    """An entry together with its decoded body."""

    entry: Entry
    event: E_co

    @property
    def id(self) -> str:
        return self.entry.id


def by_order(record: Record[object]) -> Order:
    return order_of(record.entry)
