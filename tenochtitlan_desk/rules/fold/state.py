"""The fold: the state of one game as a pure function of its set of entries.

Entries may be added in any order and in any portions. Nothing is refused here; see `findings`.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.entry import Entry, Order, Record, by_order
from tenochtitlan_desk.rules.fold.building_site import Site, SiteEvent, SiteStep
from tenochtitlan_desk.rules.fold.game_index import Game, GameIndex
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.history import History
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.result import Count, Result, result_of, standing_counts
from tenochtitlan_desk.rules.scoring import Standing
from tenochtitlan_desk.rules.settings import COLOURS, Colour

E = TypeVar("E", bound=ev.Event)


class GameState:
    def __init__(self, game: Game, game_index: GameIndex, history: History) -> None:
        self.game = game
        self.rules = game.rules
        self.posts = posts(self.rules)
        self.members = {member: game_index.creation(member) for member in sorted(game.members)}
        self.rivals = history.rivals(game.members)
        self.entry_count = len(self.rivals)
        self.set_aside: list[Entry] = []
        self.sheets = Sheets()
        self.undone: set[str] = set()
        starts = {member: created.rules.start_stock for member, created in self.members.items()}
        self.gutters = {c: Gutter(c, self.rules, starts, self.sheets, self.undone) for c in COLOURS}
        self._records: dict[type, list[Record[Any]]] = defaultdict(list)
        self._latest: dict[type, Record[Any] | None] = {}
        self._site_steps: list[SiteStep] = []
        self._site: Site | None = None
        self._result: Result | None = None
        self._paid: dict[Colour, set[str]] = {colour: set() for colour in COLOURS}
        self.add(history.counting(game.members))

    def add(self, entries: Iterable[Entry]) -> None:
        """Takes entries of this game's members that were just added to the history."""
        self._result = None
        for entry in entries:
            self.entry_count += 1
            event = event_of(entry)
            record: Record[Any] = Record(entry, event)
            if isinstance(event, ev.ShiftEvent):
                self.gutters[event.colour].shift(event.shift).add(record)
            elif event is None:
                self.set_aside.append(entry)
            else:
                self._records[type(event)].append(record)
                self._latest.clear()
                self._route(record)
        for colour in {typed.colour for typed in self.sheets.lists if typed.colour}:
            self.gutters[colour].match_lists()

    def _route(self, record: Record[Any]) -> None:
        event = record.event
        if isinstance(event, ev.ShiftOpened):
            self.gutters[event.colour].open_shift(record)
        elif isinstance(event, ev.TillToppedUp):
            self.gutters[event.colour].all_top_ups.append(record)
        elif isinstance(event, ev.TillCounted):
            for colour in event.colours:
                self.gutters[colour].till_counts.append(record)
        elif isinstance(event, ev.CountRequested):
            self.gutters[event.colour].count_requests.append(record)
        elif isinstance(event, ev.LevelCalled):
            self.gutters[event.colour].all_calls.append(record)
        elif isinstance(event, ev.ListTypedIn):
            self.sheets.lists.append(event)
        elif isinstance(event, SiteEvent):
            self._site_steps.append(record)
            if self._site and (record.id in self.undone or not self._site.extend(record)):
                self._site = None
        elif isinstance(event, ev.RowPaid):
            self._paid[event.district].add(record.id)
        elif isinstance(event, ev.StepUndone):
            self.undone.add(event.entry)
            self._site = None
        elif isinstance(event, ev.SheetImported | ev.SheetWithdrawn | ev.SheetRestored):
            (self.sheets.add_copy if isinstance(event, ev.SheetImported) else self.sheets.add_decision)(
                record
            )
            for gutter in self.gutters.values():
                for shift in gutter.shifts.values():
                    shift.forget()

    def records(self, kind: type[E]) -> list[Record[E]]:
        """The entries of one kind in order, without those undone. Trades are found through `gutters`."""
        return sorted(
            (record for record in self._records[kind] if record.id not in self.undone), key=by_order
        )

    def latest(self, kind: type[E]) -> Record[E] | None:
        """The leader's last word of this kind. A joined game's counts only while the governing game has none.

        A master's word outranks that of any master before it. A lost laptop's entries may turn up late, with higher
        counters than its successor has reached.
        """
        if kind not in self._latest:
            self._latest[kind] = max(self._records[kind], key=self._precedence, default=None)
        return self._latest[kind]

    def _precedence(self, record: Record[Any]) -> tuple[bool, bool, Order, Order]:
        by_master = not getattr(record.event, "by_hand", False)
        order, entry = by_order(record), record.entry
        before = [
            one
            for one in self._records[ev.MasterTaken]
            if by_master and one.entry.game == entry.game and by_order(one) <= order
        ]
        own = [one for one in before if one.entry.device == entry.device]
        leads_since = max(map(by_order, own or before), default=(0, "", 0))
        return by_master, entry.game == self.game.id, leads_since, order

    @property
    def master(self) -> str | None:
        """The id of the device that holds the master role."""
        taken = self.latest(ev.MasterTaken)
        return taken.entry.device if taken else None

    def has_led(self, device: str) -> bool:
        return any(one.entry.device == device for one in self._records[ev.MasterTaken])

    @property
    def clock(self) -> Record[ev.ClockSet] | None:
        """The setting that counts: one made by hand only while no master has written any."""
        return self.latest(ev.ClockSet)

    @property
    def has_begun(self) -> bool:
        """Whether play has been started, with the clock or without. No booking does that.

        Releases 1 to 3 wrote nothing at a start without the clock, so a ceremony says so too.
        """
        return (
            bool(self._records[ev.PlayBegun] or self._records[ev.ClockSet]) or self.board.revealed is not None
        )

    @property
    def board(self) -> ev.BoardSet:
        latest = self.latest(ev.BoardSet)
        return latest.event if latest else ev.BoardSet()

    @property
    def stocks(self) -> dict[Colour, int]:
        return {colour: gutter.stock for colour, gutter in self.gutters.items()}

    @property
    def levels(self) -> dict[Colour, int]:
        return {colour: gutter.level for colour, gutter in self.gutters.items()}

    def slips(self, district: Colour) -> list[Record[ev.SlipIssued]]:
        return [slip for slip in self.records(ev.SlipIssued) if slip.event.district == district]

    def rows(self, district: Colour) -> list[Record[ev.RowPaid]]:
        return [row for row in self.records(ev.RowPaid) if row.event.district == district]

    def row_count(self, district: Colour) -> int:
        return len(self._paid[district]) - len(self._paid[district] & self.undone)

    @property
    def site(self) -> Site:
        if self._site is None:
            self._site = Site(self.rules, [step for step in self._site_steps if step.id not in self.undone])
        return self._site

    def all_counts(self, district: Colour) -> list[Count]:
        """The final counts that were not undone, in order."""
        return [count for count in self.records(ev.CityCounted) if count.event.district == district]

    def city_counts(self, district: Colour) -> list[Count]:
        """The final counts that no other has replaced, in order."""
        return standing_counts(self.all_counts(district), self.sheets)

    @property
    def result(self) -> Result:
        if self._result is None:
            self._result = result_of(self)
        return self._result

    def buildings(self, district: Colour) -> tuple[Building, ...]:
        return self.result.cities[district]

    @property
    def standings(self) -> dict[Colour, Standing]:
        return self.result.standings

    @property
    def scores(self) -> dict[Colour, int]:
        return {district: standing.score for district, standing in self.standings.items()}

    def unticked(self, findings: Iterable[Finding]) -> list[Finding]:
        """Those that the leader has not ticked off."""
        noted = {record.event.key for record in self.records(ev.FindingNoted)}
        return [finding for finding in findings if finding.key not in noted]
