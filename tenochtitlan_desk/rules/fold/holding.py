"""Who holds a gutter, and when the holder must count it. One rule serves tablets, phones and the laptop.

A gutter is the row of stones whose number, the stock, sets the price. A device must count it before it trades, and
`A:1` is the first entry that device A wrote. Say tablet A loses the link and trades on. The spare B takes over,
knowing only of `A:1`, and A's other entries turn up later:

    A:1 counts 38 ── A:2 a child buys 8, and 30 are left ── (A:3 another buys 4)
     └────────────── B:1 counts 30, and so ends A:1

B holds the gutter from its count on, and prices from 30. When `A:2` arrives it explains why B found 30, and nobody is
asked anything. If `A:3` arrives too, A ends at 26. Those four stones may have left before B's count or after it, and no
clock can say which. So B finishes the child it is serving, and counts.

**Who holds it.**

1. A count opens a *shift*: that count and the trades that follow from it. It names the shifts that it ends, which are
   those that its device knows to be open. The *holder* is the shift that is left open. A stand prices from its own
   latest shift and no other.
2. A count that ends another device's shift is a *takeover*. Had A recounted while out of reach, B could not have
   named that shift. The takeover ends it all the same, or A would win the gutter back without knowing of B.
3. Two devices may each count without knowing of the other's count. If one found just what the other's trades left,
   and has traded itself, it came second and holds the gutter. If that is true of both or neither, both stay open.
4. Of several open shifts the one with the latest entry is shown as the holder, and all of them are in doubt.

**When it must count.** A count writes down how far its device had `seen` the others' entries, so whatever lies beyond
that is news to it. Its shift is *in doubt*, until the next count, for any of these reasons:

- "two_devices": another device serves the gutter too, or recounted it unaware of a takeover and found another stock;
- "asked": the leader has asked for a count. Removing or moving a device and resuming a game ask by themselves;
- "called": the leader has entered a stock that a helper called out, so the stand is working on paper;
- "typed": a paper sheet was typed in and booked into the shift;
- "late_trades": trades have turned up in an earlier shift, or were moved here from another game, and the count that
  followed them did not find what they leave.

A device that may have lost entries of its own has no shift to price from at all: see `desk.trading.own_shift`.

**What must stay true.**

- All of this depends on the set of entries alone, not on their order of arrival, and never on wall time. The one
  exception keeps stored stocks: if rule 3 holds both ways for two counts of release 3, wall time still decides.
- A count made with everything in hand ends every doubt, so no stand is asked twice for one reason.
- An outage alone raises no doubt, and neither do late trades that the next count had found.
- A doubt changes no stock, till or price that was charged. It only keeps a stand from quoting, and marks the board.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal

from tenochtitlan_desk.rules.entry import Order, Record, by_order, short_name
from tenochtitlan_desk.rules.events import CountRequested, LevelCalled, ShiftOpened
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT, Shift, first_shift_id
from tenochtitlan_desk.rules.settings import Colour

Doubt = Literal["two_devices", "asked", "called", "typed", "late_trades"]

_Opening = Record[ShiftOpened]
_MOST_SEEN = 50
"""So many devices fit into a count, however their ids are spelt."""


class Holding:
    """The shifts of one gutter. `start_stocks` has that of each joined game, by its id."""

    def __init__(
        self, colour: Colour, start_stock: int, start_stocks: Mapping[str, int], sheets: Sheets
    ) -> None:
        self.colour = colour
        self.shifts: dict[str, Shift] = {}
        self.count_requests: list[Record[CountRequested]] = []
        self.all_calls: list[Record[LevelCalled]] = []
        self._start_stock, self._start_stocks, self._sheets = start_stock, start_stocks, sheets
        self._named = {MOVED_SHIFT}
        self._takeovers: _Takeovers | None = None

    def shift(self, shift_id: str) -> Shift:
        shift = self.shifts.get(shift_id)
        if shift is None:
            shift = self.shifts[shift_id] = Shift(shift_id, self._start_stock, self._sheets)
        return shift

    def open_shift(self, opening: _Opening) -> None:
        self.shift(opening.id).open(opening)
        self._named.update(short_name(name) for name in opening.event.replaces if name != opening.id)
        self._takeovers = None

    # Who holds it.

    @property
    def _overtaken(self) -> Mapping[str, str]:
        if self._takeovers is None:
            self._takeovers = _Takeovers(self.shifts, self._start_stock)
        return self._takeovers.ended

    @property
    def replaced(self) -> set[str]:
        """The shifts that a count has named, and those that a takeover ended without knowing of them."""
        overtaken = self._overtaken
        return self._named.union(overtaken) if overtaken else self._named

    @property
    def left_open(self) -> list[str]:
        """Shifts that only a takeover has ended. The next count names them, which settles any doubt about them."""
        return [shift for shift in self._overtaken if shift not in self._named]

    @property
    def open_shifts(self) -> list[Shift]:
        """The shifts not replaced, the holder last."""
        replaced = self.replaced
        live = [
            shift
            for shift in self.shifts.values()
            if shift.id not in replaced and (shift.opening or shift.totals.latest[0])
        ]
        if not live:  # There is none, or they replace each other in a circle.
            return sorted((shift for shift in self.shifts.values() if shift.opening), key=self._claim)[-1:]
        return sorted(live, key=self._claim)

    def _claim(self, shift: Shift) -> tuple[bool, Order]:
        """A shift whose count is unknown can only guess at its stock, so it yields to any other."""
        return shift.opening is not None or shift.id == first_shift_id(self.colour), shift.totals.latest

    @property
    def holder(self) -> Shift | None:
        shifts = self.open_shifts
        return shifts[-1] if shifts else None

    def was_left(self, shift: Shift) -> bool:
        """Whether its device has gone to another post since."""
        leavings = (one for one in self.count_requests if one.event.left and one.entry.device == shift.device)
        return any(map(shift.has_missed, leavings))

    @property
    def present_holder(self) -> Shift | None:
        holder = self.holder
        return None if holder is None or self.was_left(holder) else holder

    @property
    def stock(self) -> int:
        holder = self.holder
        return holder.stock if holder else self._start_stock

    def shifts_in_order(self) -> list[Shift]:
        """As one line of history: those in which anything happened, by their opening, and the holder last."""
        holder = self.holder
        return sorted(
            (shift for shift in self.shifts.values() if shift.opening or shift.totals.steps),
            key=lambda shift: (
                shift is holder,
                by_order(shift.opening) if shift.opening else (0, shift.id, 0),
            ),
        )

    def last_shift_of(self, device: str) -> Shift | None:
        """The one that the device opened last, replaced or not."""
        openings = [
            shift.opening for shift in self.shifts.values() if shift.opening and shift.device == device
        ]
        return self.shifts[max(openings, key=by_order).id] if openings else None

    # What each count should have found.

    def _before(self, shift: Shift) -> list[str]:
        """The shifts whose stock the count that opened `shift` should have found; one, unless devices were rivals."""
        overtaken = self._overtaken
        if ended := [name for name, taker in overtaken.items() if taker == shift.id]:
            return ended[-1:]
        named = shift.opening.event.replaces if shift.opening else ()
        return [name for name in named if name not in overtaken] or list(named)

    def odd_counts(self) -> dict[str, int | None]:
        """By shift, what the journal had left where the count found something else; None if that cannot be told.

        Trades that were moved here from another game are expected by the first count that they bring nearer.
        """
        return self._compare_counts()[0]

    def _compare_counts(self) -> tuple[dict[str, int | None], set[str]]:
        """The odd counts, and the shifts whose trades a count has borne out."""
        odd: dict[str, int | None] = {}
        borne_out: set[str] = set()
        moved = self.shifts[MOVED_SHIFT].totals.stock - self._start_stock if MOVED_SHIFT in self.shifts else 0
        for opening in sorted((s.opening for s in self.shifts.values() if s.opening), key=by_order):
            before = self._before(self.shifts[opening.id])
            if len(before) > 1 or (before and before[0] not in self.shifts):
                odd[opening.id] = None
                continue
            expected = (
                self.shifts[before[0]].left_for(opening) if before else self._start_stocks[opening.entry.game]
            )
            found, seen = opening.event.stock, list(before)
            if abs(found - expected - moved) < abs(found - expected):
                expected, moved = expected + moved, 0
                seen.append(MOVED_SHIFT)
            if found == expected:
                borne_out.update(seen)
            else:
                odd[opening.id] = expected
        return odd, borne_out

    # When it must count.

    @property
    def contested(self) -> bool:
        """Two devices serve this gutter, each in its own shift or both in one."""
        shifts = self.open_shifts
        return len(shifts) > 1 or any(shift.totals.forked for shift in shifts)

    @property
    def has_unexplained_takeover(self) -> bool:
        """Whether a device recounted unaware of a takeover, and the counts do not show who had the stones last."""
        overtaken = self._overtaken
        takers = {overtaken[name] for name in self.left_open}
        names = takers.union(name for name, taker in overtaken.items() if taker in takers)
        return bool(names) and not names.isdisjoint(self.odd_counts())

    @property
    def doubt(self) -> Doubt | None:
        """Why the holder must count, if it must."""
        holder = self.holder
        return self.doubt_of(holder) if holder else None

    def doubt_of(self, shift: Shift) -> Doubt | None:
        """For an open shift. A gutter that has only ever been served on paper has nobody to ask."""
        if shift.opening is None:
            return None
        if self.contested or self.has_unexplained_takeover:
            return "two_devices"
        asking = (request for request in self.count_requests if request.event.device in ("", shift.device))
        if any(shift.has_missed(request) for request in asking):
            return "asked"
        if any(shift.has_missed(call) for call in self.all_calls):
            return "called"
        if shift.totals.typed or shift.opening.event.computed:
            return "typed"
        late = {
            other.id
            for other in self.shifts.values()
            if other is not shift and any(map(shift.has_missed, other.totals.last_moves.values()))
        }
        return "late_trades" if late and not late <= self._compare_counts()[1] else None

    def seen_by(self, device: str) -> dict[str, int] | None:
        """What a count on that device would write down now: by other device, its latest word on this gutter."""
        moves = (move for shift in self.shifts.values() for move in shift.totals.last_moves.values())
        seen: dict[str, int] = {}
        for entry in (record.entry for record in (*self.count_requests, *self.all_calls, *moves)):
            if entry.device != device:
                seen[entry.device] = max(seen.get(entry.device, 0), entry.lamport)
        return dict(sorted(seen.items())) if len(seen) <= _MOST_SEEN else None

    @property
    def count_request(self) -> Record[CountRequested] | None:
        """The leader's latest request for a count, until somebody who knew of it has counted."""
        request = max(self.count_requests, key=by_order, default=None)
        counted = (shift for shift in self.shifts.values() if shift.opening)
        return request if request and all(shift.has_missed(request) for shift in counted) else None

    @property
    def calls(self) -> list[Record[LevelCalled]]:
        """The levels called out that no count and no paper sheet has followed, in order.

        A device's list follows none: it ends where the paper begins.
        """
        calls = self.all_calls
        if calls and (holder := self.holder):
            rows = (step for step in holder.totals.steps if self._sheets.is_paper(step.event))
            since = max(map(by_order, rows), default=(0, "", 0))
            calls = [call for call in calls if holder.has_missed(call) and by_order(call) > since]
        return sorted(calls, key=by_order)


class _Takeovers:
    """Rules 2 and 3: the shifts that a takeover ends although it could not name them.

        A:1 counts 38 ── A:2 recounts, trades down to 26, and dies
         └────────────── B:1 counts 26 and sells 10

    `B:1` names only `A:1`, yet it took the gutter from the device, and so from `A:2` too. A *recount* names one shift
    of its own device. Any other count begins a *run*, which goes on through its recounts. Counters cannot say which of
    two runs came later, since the device that traded more has the higher one. This is made anew after each count.
    """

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
                    for recount in self._run(name)[1:]:
                        self._of_recounts.setdefault(recount, opening.id)

    def _run(self, shift: str) -> list[str]:
        """A shift and the recounts that follow it, nearest first."""
        found = [shift]
        for earlier in found:
            found += [recount for recount in self._recounts.get(earlier, ()) if recount != shift]
        return found

    @property
    def ended(self) -> Mapping[str, str]:
        """Each such shift with the one that took over; those of one run in their order."""
        return self._of_recounts | dict(self._of_rivals()) if self._pairs else self._of_recounts

    def _of_rivals(self) -> Iterator[tuple[str, str]]:
        for one, other in self._pairs:
            forward, backward = self._follows(other, one), self._follows(one, other)
            if forward and backward and one.event.seen is None and other.event.seen is None:
                forward = one.entry.wall_ms <= other.entry.wall_ms
                backward = not forward
            if forward != backward:
                first, second = (one, other) if forward else (other, one)
                yield from ((shift, second.id) for shift in self._run(first.id))

    def _follows(self, second: _Opening, first: _Opening) -> bool:
        found, named = second.event.stock, second.event.replaces
        known = [self._shifts[name].stock for name in named if name in self._shifts] or [self._start_stock]
        return (
            first.entry.device != second.entry.device
            and found not in (first.event.stock, *known)
            and found == self._shifts[self._run(first.id)[-1]].stock
            and any(self._shifts[shift].totals.trades for shift in self._run(second.id))
        )
