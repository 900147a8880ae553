"""The other devices: what each last said, when, and where it was reached. Kept across restarts."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.sync.link import SILENCE_MS
from tenochtitlan_desk.sync.messages import MOST_RELAYED
from tenochtitlan_desk.sync.status import MOST_ADDRESSES, MOST_WRITTEN, RelayedStatus, Status

SAVE_MS = 30_000
_NEWER_MS = 1_000
"""A relayed status looks younger by its time under way, so it must not win narrowly."""


class Contact(Struct, frozen=True):
    """`heard_ms` is steady time in memory and wall time on disk. `returns` counts the silences that ended."""

    status: Status
    heard_ms: int
    reached_at: str = ""
    returns: int = 0


class Roster:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._now = desk, desk.world.steady_ms
        now, wall = self._now(), desk.world.wall_ms()
        self.contacts = {
            device: replace(contact, heard_ms=now - max(wall - contact.heard_ms, 0))
            for device, contact in desk.local.get("roster", dict[str, Contact], {}).items()
        }
        self._saved, self._saved_ms = dict(self.contacts), now

    def hear(self, device: str, status: Status, age_ms: int = 0, *, whole: bool = False) -> None:
        """A `whole` status is not completed from earlier ones."""
        known = self.contacts.get(device)
        heard_ms = self._now() - age_ms
        if known is None:
            self.contacts[device] = Contact(status, heard_ms)
        elif age_ms == 0 or heard_ms > known.heard_ms + _NEWER_MS:
            returns = known.returns + (heard_ms - known.heard_ms > SILENCE_MS)
            status = status if whole else _joined(known.status, status)
            self.contacts[device] = replace(known, status=status, heard_ms=heard_ms, returns=returns)

    def reached(self, device: str, address: str) -> None:
        known = self.contacts.get(device) or Contact(Status(), self._now())
        self.contacts[device] = replace(known, reached_at=address)

    def relayed(self, devices: Collection[str]) -> tuple[RelayedStatus, ...]:
        """The most recently heard first."""
        now = self._now()
        told = [
            RelayedStatus(d, max(now - c.heard_ms, 1), c.status)
            for d, c in self.contacts.items()
            if d in devices
        ]
        return tuple(sorted(told, key=lambda relayed: relayed.age_ms)[:MOST_RELAYED])

    def holds_all_of(self, status: Status) -> bool:
        streams = self._desk.history.streams
        return all(
            (held := streams.get((game, stream))) is not None and held.head >= seq
            for game, stream, seq in status.written
        )

    def save(self, *, now: bool = False) -> None:
        """Where a device is and what it does is saved at once; the rest twice a minute."""
        due = now or self._now() - self._saved_ms >= SAVE_MS
        if self.contacts != self._saved and (due or _essentials(self.contacts) != _essentials(self._saved)):
            shift = self._desk.world.wall_ms() - self._now()
            self._saved, self._saved_ms = dict(self.contacts), self._now()
            self._desk.local.set(
                "roster", {d: replace(c, heard_ms=c.heard_ms + shift) for d, c in self._saved.items()}
            )


def _essentials(contacts: dict[str, Contact]) -> Iterable[object]:
    return [
        (
            d,
            c.reached_at,
            c.returns,
            c.status.game,
            c.status.role,
            c.status.colours,
            c.status.unsaved,
            set(c.status.addresses),
        )
        for d, c in contacts.items()
    ]


def _joined(old: Status, new: Status) -> Status:
    """Two copies of a data folder speak as one device, so what one said is not erased by the other."""
    written = {(game, stream): seq for game, stream, seq in old.written} if old.game == new.game else {}
    for game, stream, seq in new.written:
        written[game, stream] = max(seq, written.get((game, stream), 0))
    return replace(
        new,
        addresses=tuple(dict.fromkeys(new.addresses + old.addresses))[:MOST_ADDRESSES],
        written=tuple((*key, seq) for key, seq in written.items())[-MOST_WRITTEN:],
    )
