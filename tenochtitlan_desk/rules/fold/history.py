"""The set of entries that a device holds, of all games, arranged by stream."""

from collections.abc import Collection, Iterable, Iterator

from tenochtitlan_desk.rules.entry import HIGHEST_COUNTER, Entry, hash_of, line_of
from tenochtitlan_desk.rules.kinds import is_understood

StreamKey = tuple[str, str]
"""(game, stream)"""

_MODULUS = 2**128


def _weight(entry: Entry) -> int:
    return int.from_bytes(hash_of(line_of(entry)))


def _claim(entry: Entry) -> tuple[bool, int]:
    """Of two entries with one id the lower counts: a readable one, then by hash."""
    return not is_understood(entry), _weight(entry)


class Stream:
    """`entries` holds what counts; `rivals` holds entries that lost their id to another."""

    __slots__ = ("_hash", "_hashed", "entries", "head", "rivals")

    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}
        self.rivals: dict[int, set[Entry]] = {}
        self.head = 0
        """The highest sequence without a gap."""
        self._hashed = self._hash = 0

    def holds(self, entry: Entry) -> bool:
        held = self.entries.get(entry.seq)
        return held is not None and (held == entry or entry in self.rivals.get(entry.seq, ()))

    def add(self, entry: Entry) -> bool:
        """False if the entry met a rival for its id."""
        held = self.entries.setdefault(entry.seq, entry)
        if held is entry:
            while self.head + 1 in self.entries:
                self.head += 1
            return True
        self.entries[entry.seq], loser = sorted((held, entry), key=_claim)
        self.rivals.setdefault(entry.seq, set()).add(loser)
        self._hashed = self._hash = 0
        return False

    def at(self, seq: int) -> list[Entry]:
        """The entry with this sequence, and its rivals."""
        return [self.entries[seq], *sorted(self.rivals.get(seq, ()), key=_weight)]

    def after(self, seq: int) -> Iterator[Entry]:
        """Everything beyond `seq` in rising order, rivals and entries behind a gap included."""
        head = self.head
        for later in range(seq + 1, head + 1):
            yield from self.at(later)
        if len(self.entries) > head:
            for later in sorted(held for held in self.entries if held > max(seq, head)):
                yield from self.at(later)

    def running_hash(self, seq: int) -> str:
        """The sum of the entry hashes up to `seq` (at most `head`), rivals included.

        The cost is the distance from the previous call, so following a growing stream is cheap.
        """
        low, high = sorted((seq, self._hashed))
        between = sum(_weight(entry) for step in range(low + 1, high + 1) for entry in self.at(step))
        self._hash = (self._hash + (between if seq > self._hashed else -between)) % _MODULUS
        self._hashed = seq
        return f"{self._hash:032x}"


class History:
    def __init__(self) -> None:
        self.streams: dict[StreamKey, Stream] = {}
        self.lamport = 0
        """The counter that a new entry must exceed."""

    def unknown(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those of `entries` that are not held yet, each once."""
        streams = self.streams
        return [
            entry
            for entry in dict.fromkeys(entries)
            if (stream := streams.get((entry.game, entry.stream))) is None or not stream.holds(entry)
        ]

    def add(self, unknown: Iterable[Entry]) -> bool:
        """False if any entry met a rival, so that what was folded before may no longer count."""
        plain = True
        for entry in unknown:
            stream = self.streams.get((entry.game, entry.stream))
            if stream is None:
                stream = self.streams[entry.game, entry.stream] = Stream()
            plain &= stream.add(entry)
            if self.lamport < entry.lamport <= HIGHEST_COUNTER:
                self.lamport = entry.lamport
        return plain

    def frontier(self) -> dict[StreamKey, int]:
        return {key: stream.head for key, stream in self.streams.items()}

    def games(self) -> set[str]:
        return {game for game, _ in self.streams}

    def counting(self, games: Collection[str]) -> list[Entry]:
        """The entries of these games that count, in no particular order."""
        return [entry for stream in self._streams_of(games) for entry in stream.entries.values()]

    def rivals(self, games: Collection[str]) -> list[Entry]:
        return [
            entry for stream in self._streams_of(games) for lost in stream.rivals.values() for entry in lost
        ]

    def everything(self, games: Collection[str]) -> list[Entry]:
        """All that must travel for another device to hold these games."""
        return [entry for stream in self._streams_of(games) for entry in stream.after(0)]

    def digest(self, games: Collection[str]) -> str:
        """Equal on devices that hold the same entries of these games."""
        return f"{sum(map(_weight, self.everything(games))) % _MODULUS:032x}"

    def _streams_of(self, games: Collection[str]) -> list[Stream]:
        return [stream for (game, _), stream in self.streams.items() if game in games]
