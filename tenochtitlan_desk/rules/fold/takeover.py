"""Which shifts a takeover ends although it could not name them, because their device was out of reach.

    A:1 counts 38 ── A:2 recounts, trades down to 26, and dies
     └────────────── B:1 counts 26 and sells 10

`B:1` names only `A:1`, yet it took the gutter from the device, and so from `A:2` too. A *recount* names one shift of
its own device. Any other count begins a *run*, which goes on through its recounts. Counters cannot say which of two
runs came later, since the device that traded more has the higher one.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tenochtitlan_desk.rules.events import ShiftOpened
from tenochtitlan_desk.rules.fold.shift import Shift
from tenochtitlan_desk.rules.record import Record, by_order

_Opening = Record[ShiftOpened]


class Takeovers:
    """Made anew after each count. Trades need no new one."""

    def __init__(self, shifts: Mapping[str, Shift], start_stock: int) -> None:
        self._shifts, self._start_stock = shifts, start_stock
        openings = {shift.id: shift.opening for shift in shifts.values() if shift.opening}
        self._recounts: dict[str, list[str]] = defaultdict(list)
        beginnings: dict[frozenset[str], list[_Opening]] = defaultdict(list)
        for opening in sorted(openings.values(), key=by_order):
            named = opening.event.replaces
            before = openings.get(named[0]) if len(named) == 1 else None
            if before and before.entry.device == opening.entry.device:
                self._recounts[before.id].append(opening.id)
            else:
                beginnings[frozenset(named)].append(opening)
        self._pairs = [pair for pair in beginnings.values() if len(pair) == 2]
        self._of_recounts: dict[str, str] = {}
        for opening in (opening for group in beginnings.values() for opening in group):
            for name in opening.event.replaces:
                if name in openings and openings[name].entry.device != opening.entry.device:
                    for recount in self._after(name):
                        self._of_recounts.setdefault(recount, opening.id)

    def _after(self, shift: str) -> list[str]:
        """The recounts that follow a shift, nearest first."""
        found = [shift]
        for earlier in found:
            found += [recount for recount in self._recounts.get(earlier, ()) if recount != shift]
        return found[1:]

    @property
    def ended(self) -> Mapping[str, str]:
        """Each such shift with the one that took over; those of one run in their order."""
        return self._of_recounts | dict(self._of_rivals()) if self._pairs else self._of_recounts

    def _of_rivals(self) -> Iterator[tuple[str, str]]:
        """Of two runs that began side by side, one follows the other if the other's trades explain its count.

        It must have traded itself. If that holds both ways, wall time decides.
        """
        for pair in self._pairs:
            earlier, later = sorted(pair, key=lambda opening: opening.entry.wall_ms)
            for first, second in ((earlier, later), (later, earlier)):
                if self._follows(second, first):
                    yield from ((shift, second.id) for shift in self._run(first))
                    break

    def _run(self, opening: _Opening) -> list[str]:
        return [opening.id, *self._after(opening.id)]

    def _follows(self, second: _Opening, first: _Opening) -> bool:
        found, named = second.event.stock, second.event.replaces
        known = [self._shifts[name].stock for name in named if name in self._shifts] or [self._start_stock]
        return (
            first.entry.device != second.entry.device
            and found not in (first.event.stock, *known)
            and found == self._shifts[self._run(first)[-1]].stock
            and any(self._shifts[shift].totals.trades for shift in self._run(second))
        )
