"""Where a game's entries stand in the fold when their Lamport counters cannot say.

A counter ends at 2^53 - 1. A program that has once seen that number and counts on from it stamps everything with
it, real trades included, and no entry can follow those. So a counter near the end is called *far*, and the fold
reads a substitute for it: the entry's wall time, raised until it follows whatever the entry is known to follow.

    stored counter   wall time           read as
    7                                    7                   a count
    2^53 - 1         1790000005000       1790000005000       a trade
    2^53 - 1         1790000001000       1790000005001       its void, after the clock was put back
    1790000005002                        1790000005002       a pause, written by a desk that held the three

What must stay true: substitutes depend on the set of the game's entries alone, stored entries never change, and
a counter above `Ordering.top` sorts after every entry that means anything.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby

import msgspec
from msgspec.structs import replace

from tenochtitlan_desk.rules.entry import LARGEST_NUMBER, Entry, order_of
from tenochtitlan_desk.rules.kinds import is_understood

FAR = LARGEST_NUMBER - 2**40
_STEP = 2**20
"""A counter beyond `FAR` is still taken as it is if it lies this close above another that is."""
_LATEST_WALL_MS = 2**42
"""In the year 2109."""


def is_far(entry: Entry) -> bool:
    return entry.lamport > FAR


class Ordering:
    """Of one game with those joined to it. Without far counters it changes nothing and costs one pass."""

    def __init__(self, entries: Collection[Entry]) -> None:
        self.top = max((entry.lamport for entry in entries), default=0)
        """The highest counter as the fold reads them. A far entry that is not understood does not raise it."""
        self._substitutes: dict[Entry, int] = {}
        self._awaited: set[str] = set()
        """Ids of entries and devices whose arrival may change a substitute."""
        if self.top > FAR:
            self._substitute(entries)

    def placed(self, entry: Entry) -> Entry:
        """The entry as the fold reads it. Never store or send the result."""
        if entry.lamport > FAR and entry in self._substitutes:
            return replace(entry, lamport=self._substitutes[entry])
        return entry

    def extend(self, entries: Collection[Entry]) -> bool:
        """False, and nothing changes, if the substitutes must be worked out again with these entries."""
        top, awaited = max((entry.lamport for entry in entries), default=0), self._awaited
        if top > FAR - _STEP or (awaited and any(e.id in awaited or e.device in awaited for e in entries)):
            return False
        self.top = max(self.top, top)
        return True

    def continues(self, earlier: "Ordering") -> bool:
        """Whether every entry that `earlier` moved stands where it stood, and none that it left has moved."""
        return earlier.top <= FAR and earlier._substitutes.items() <= self._substitutes.items()

    def _substitute(self, entries: Collection[Entry]) -> None:
        self.top = 0
        for counter in sorted(entry.lamport for entry in entries):
            if counter > max(FAR, self.top + _STEP):
                break
            self.top = counter
        far = sorted((entry for entry in entries if entry.lamport > self.top), key=order_of)
        by_id = {entry.id: entry for entry in sorted(entries, key=lambda entry: entry.game)}
        written = Counter(entry.device for entry in entries)
        after: dict[Entry, list[Entry]] = {}
        for entry in far:
            names = [f"{entry.stream}:{entry.seq - 1}", *_texts_in(entry.body)]
            after[entry] = [by_id[name] for name in names if name in by_id]
            self._awaited.update(name for name in names if name not in by_id)
            if written[entry.device] == 1:
                self._awaited.add(entry.device)
        # Short of the very end, a counter still tells that its author had seen the one before.
        first = {counter: next(group) for counter, group in groupby(far, key=lambda entry: entry.lamport)}
        for entry in far:
            if entry.lamport < LARGEST_NUMBER and entry.lamport - 1 in first:
                after[entry].append(first[entry.lamport - 1])

        for entry in _after_what_they_follow(after):
            # The only entry of an unknown device gives no reason to trust that device's clock.
            trusted = written[entry.device] > 1 and 0 < entry.wall_ms <= _LATEST_WALL_MS
            follows = (self._substitutes.get(e, 0) if e in after else e.lamport for e in after[entry])
            self._substitutes[entry] = max(entry.wall_ms if trusted else 0, max(follows, default=0) + 1)
        for entry in sorted(far, key=self._substitutes.__getitem__, reverse=True):
            if is_understood(entry):
                self.top = max(self.top, self._substitutes[entry])
                break


def _texts_in(body: str) -> list[str]:
    """Whatever its kind, a body names other entries by their ids, alone or in a list."""
    try:
        values = msgspec.json.decode(body, type=dict[str, object]).values()
    except (msgspec.DecodeError, RecursionError):
        return []
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in items if isinstance(item, str) and ":" in item]


def _after_what_they_follow(after: dict[Entry, list[Entry]]) -> Iterator[Entry]:
    """A topological order that, unlike `graphlib`'s, breaks a circle where it closes."""
    seen: set[Entry] = set()
    for start in after:
        path = [] if start in seen else [(start, iter(after[start]))]
        seen.add(start)
        while path:
            earlier = next((e for e in path[-1][1] if e in after and e not in seen), None)
            if earlier is None:
                yield path.pop()[0]
            else:
                seen.add(earlier)
                path.append((earlier, iter(after[earlier])))
