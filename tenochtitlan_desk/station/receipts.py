"""Which of this device's own entries the master is known to hold."""

from bisect import bisect_right
from collections.abc import Mapping

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.events import TradeBooked
from tenochtitlan_desk.rules.history import Stream, StreamKey


class Receipts:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._confirmed = desk.local.get("confirmed", dict[str, int], {})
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

    def master_holds(self, held: Mapping[StreamKey, int]) -> None:
        """The master's whole frontier. It may be behind the last one: a new master, or a restored backup."""
        own = self._desk.own_streams
        self._confirmed = {stream: seq for (_, stream), seq in held.items() if stream in own}

    def master_held(self, held: Mapping[StreamKey, int]) -> None:
        """The frontier of a file that the master wrote, however long ago."""
        for (_, stream), seq in held.items():
            if stream in self._desk.own_streams:
                self._confirmed[stream] = max(seq, self._confirmed.get(stream, 0))

    def waiting(self) -> tuple[int, int]:
        """(trades, entries of any kind) of the current game that the master may lack."""
        trades = entries = 0
        for (_, name), stream in self.own_streams():
            if (confirmed := self._confirmed.get(name, 0)) < stream.head:
                booked = self._trades_in(name, stream)
                trades += len(booked) - bisect_right(booked, confirmed)
                entries += stream.head - confirmed
        return trades, entries

    def has_own_trades(self) -> bool:
        return any(self._trades_in(name, stream) for (_, name), stream in self.own_streams())

    def save(self) -> None:
        self._desk.local.set("confirmed", self._confirmed)

    def _trades_in(self, name: str, stream: Stream) -> list[int]:
        booked = self._trades.setdefault(name, [])
        unread = range(self._read.get(name, 0) + 1, stream.head + 1)
        booked += (seq for seq in unread if stream.entries[seq].kind == TradeBooked.__name__)
        self._read[name] = stream.head
        return booked
