"""Which phones belong to the camp, with the hashes of their tokens and the pages that they hold.

The register is a journal of its own beside the games, so links, sticks and backups carry it to whichever device
leads next.
"""

import hashlib
from collections.abc import Callable, Collection, Sequence

from msgspec import Struct

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Entry, order_of
from tenochtitlan_desk.rules.fold.history import Stream
from tenochtitlan_desk.rules.kinds import body_of
from tenochtitlan_desk.rules.phones import BOARD, PhoneJoined, PhoneRemoved, Seat
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

JOURNAL = "phones"
MOST_PHONES = 40
MOST_BOARDS = 8
"""Browsers that only show the board are counted apart, since a short code lets them in."""
MOST_JOINS = 200
"""Of one phone."""


class Phone(Struct, frozen=True, kw_only=True):
    """`joins` are those since it was last removed, oldest first. `number` tells phones apart on the screen."""

    device: str
    number: int
    joins: tuple[PhoneJoined, ...]
    joined_ms: int
    ever_held: frozenset[Seat] = frozenset()

    @property
    def seats(self) -> set[Seat]:
        return {join.seat for join in self.joins}

    @property
    def delivers_for(self) -> set[Seat]:
        """Also a stand from before a removal, once invited to one of its gutters: they wait in one stream."""
        gutters = {colour for seat in self.seats if seat.role == "stand" for colour in seat.colours}
        return self.seats | {
            s for s in self.ever_held if s.role == "stand" and gutters.intersection(s.colours)
        }

    @property
    def only_watches(self) -> bool:
        return self.seats == {BOARD}

    @property
    def name(self) -> str:
        return f"{self.joins[-1].model or 'Browser'} {self.number}"


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def device_of(token_hash: str) -> str:
    return f"p{token_hash[:15]}"


class Register:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.phones: dict[str, Phone] = {}
        self.removed: set[str] = set()
        self.removed_holding: dict[str, Phone] = {}
        """The removed ones that the leader has not yet decided to do without."""
        self.origins: frozenset[str] = frozenset()
        """Replaced and never changed, because the port's thread reads it."""
        self.rejections: dict[str, Code] = {}
        """By device, why an entry that the phone still holds was not taken."""
        self.on_removed: Callable[[Collection[Seat]], None] = lambda seats: None
        """Hears the seats of a phone that the leader has removed, here or elsewhere."""
        self._fold()

    def notice(self, entries: Sequence[Entry]) -> None:
        if any(entry.game == JOURNAL for entry in entries):
            before = self.phones
            self._fold()
            for device in before.keys() & self.removed_holding.keys():
                self.on_removed(before[device].seats)

    def find(self, token: str) -> Phone:
        token_hash = hashed(token)
        phone = self.phones.get(device_of(token_hash))
        if phone is None or phone.joins[0].token != token_hash:
            raise Refusal("phone_removed" if device_of(token_hash) in self.removed else "phone_unknown")
        return phone

    def rivals_for(self, seat: Seat) -> dict[str, Phone]:
        """Those that share a limit with a new browser for this seat."""
        return {device: one for device, one in self.phones.items() if one.only_watches == (seat == BOARD)}

    def is_full(self, seat: Seat) -> bool:
        return len(self.rivals_for(seat)) >= (MOST_BOARDS if seat == BOARD else MOST_PHONES)

    def add(self, join: PhoneJoined) -> Phone:
        device = device_of(join.token)
        joins = self.phones[device].joins if device in self.phones else ()
        if joins[-1:] != (join,):
            needs_room = not joins or (self.phones[device].only_watches and join.seat != BOARD)
            if len(joins) >= MOST_JOINS or (needs_room and self.is_full(join.seat)):
                raise Refusal("phone_too_many")
            self._desk.write(join, JOURNAL)
        return self.phones[device]

    def remove(self, device: str, *, made_room: bool = False) -> None:
        self._desk.write(PhoneRemoved(device, made_room), JOURNAL)
        self.rejections.pop(device, None)

    def streams_of(self, device: str) -> dict[str, Stream]:
        """In any game, by name."""
        streams = self._desk.history.streams
        return {name: stream for (_, name), stream in streams.items() if name.startswith(f"{device}-")}

    def last_line(self, device: str) -> int:
        """The number on the phone's list of waiting bookings up to which all is here: its highest counter.

        Later lines may have passed a rejected one, and a phone that was told so lists only what is missing.
        """
        if device in self.rejections:
            return 0
        streams = self.streams_of(device).values()
        return max((stream.entries[stream.head].lamport for stream in streams if stream.head), default=0)

    def holds(self, device: str, written: Sequence[tuple[str, str, int]]) -> bool:
        streams = self.streams_of(device) if written else {}
        return all(seq <= (streams[name].head if name in streams else 0) for _, name, seq in written)

    def _fold(self) -> None:
        phones: dict[str, Phone] = {}
        removed_holding: dict[str, Phone] = {}
        numbers: dict[str, int] = {}
        held: dict[str, frozenset[Seat]] = {}
        origins = set()
        for entry in sorted(self._desk.history.counting([JOURNAL]), key=order_of):
            match body_of(entry):
                case PhoneJoined() as join:
                    device = device_of(join.token)
                    number = numbers.setdefault(device, len(numbers) + 1)
                    joins = (*(phones[device].joins if device in phones else ()), join)
                    held[device] = held.get(device, frozenset()) | {join.seat}
                    phones[device] = Phone(
                        device=device,
                        number=number,
                        joins=joins,
                        joined_ms=entry.wall_ms,
                        ever_held=held[device],
                    )
                    removed_holding.pop(device, None)
                    origins.add(join.origin)
                case PhoneRemoved(device, made_room):
                    removed_holding.pop(device, None)
                    if (phone := phones.pop(device, None)) and not made_room:
                        removed_holding[device] = phone
        self.phones, self.removed_holding, self.removed = (
            phones,
            removed_holding,
            numbers.keys() - phones.keys(),
        )
        self.origins = frozenset(origins)
