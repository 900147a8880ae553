"""Which of this device's own entries the master is known to hold."""

from bisect import bisect_right
from collections.abc import Mapping

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.sync.authors import ROLE_OF_KIND
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.events import TradeBooked
from tenochtitlan_desk.rules.fold.history import Stream, StreamKey


class Receipts:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._confirmed = desk.local.get("confirmed", dict[str, int], {})
        self._confirmed_by = desk.local.get("confirmed_by", str, "")
        self._trades: dict[str, list[int]] = {}
        self._read: dict[str, int] = {}

    def own_streams(self) -> list[tuple[StreamKey, Stream]]:
        """Those of the current game."""
        desk = self._desk
        members = desk.state.game.members if desk.state else ()
        return [
            (key, stream)
            for key, stream in desk.history.streams.items()
            if key[1] in desk.own_streams and key[0] in members
        ]

    def answers_to(self, master: str) -> bool:
        """False if the current game has another master, to whom this one's word means nothing."""
        state = self._desk.state
        return state is None or state.master in (None, master, self._desk.device)

    def master_holds(self, master: str, held: Mapping[StreamKey, int]) -> None:
        """The master's whole frontier. It may be behind the last one: a new master, or a restored backup."""
        if self.answers_to(master):
            self._confirmed = {}
            self.master_held(master, held)

    def master_held(self, master: str, held: Mapping[StreamKey, int]) -> None:
        """The frontier of a file that the master wrote, however long ago."""
        if master != self._confirmed_by:
            self._confirmed, self._confirmed_by = {}, master
        for (_, stream), seq in held.items():
            if stream in self._desk.own_streams:
                self._confirmed[stream] = max(seq, self._confirmed.get(stream, 0))

    def waiting(self) -> tuple[int, int]:
        """(trades, entries of any kind) of the current game that the master may lack."""
        trades = entries = 0
        heads = self._heads()
        for (_, name), stream in self.own_streams():
            if (confirmed := heads.get(name, 0)) < stream.head:
                booked = self._trades_in(name, stream)
                trades += len(booked) - bisect_right(booked, confirmed)
                entries += stream.head - confirmed
        return trades, entries

    def unconfirmed(self) -> list[Entry]:
        """The entries that `waiting` counts."""
        heads = self._heads()
        return [
            stream.entries[seq]
            for (_, name), stream in self.own_streams()
            for seq in range(heads.get(name, 0) + 1, stream.head + 1)
        ]

    def has_played(self) -> bool:
        """Whether this device has recorded trades, rows, buildings or a final count in the current game."""
        streams = (stream for _, stream in self.own_streams())
        return any(entry.kind in ROLE_OF_KIND for stream in streams for entry in stream.entries.values())

    def save(self) -> None:
        self._desk.local.commit((), {"confirmed": self._confirmed, "confirmed_by": self._confirmed_by})

    def _heads(self) -> Mapping[str, int]:
        return self._confirmed if self.answers_to(self._confirmed_by) else {}

    def _trades_in(self, name: str, stream: Stream) -> list[int]:
        booked = self._trades.setdefault(name, [])
        unread = range(self._read.get(name, 0) + 1, stream.head + 1)
        booked += (seq for seq in unread if stream.entries[seq].kind == TradeBooked.__name__)
        self._read[name] = stream.head
        return booked
