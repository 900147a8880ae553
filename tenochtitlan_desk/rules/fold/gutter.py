"""One colour's exchange: its shifts, which of them holds the gutter, and its till."""

from collections.abc import Mapping

from tenochtitlan_desk.rules.entry import Order, short_name
from tenochtitlan_desk.rules.events import CountRequested, LevelCalled, ShiftOpened, TillCounted, TillToppedUp
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT, Shift, Trade, first_shift_id
from tenochtitlan_desk.rules.fold.takeover import Takeovers
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.record import Record, by_order
from tenochtitlan_desk.rules.settings import Colour, Rules


class Gutter:
    def __init__(self, colour: Colour, rules: Rules, sheets: Sheets, undone: set[str]) -> None:
        self.colour = colour
        self.shifts: dict[str, Shift] = {}
        self.all_top_ups: list[Record[TillToppedUp]] = []
        self.till_counts: list[Record[TillCounted]] = []
        self.count_requests: list[Record[CountRequested]] = []
        self.all_calls: list[Record[LevelCalled]] = []
        self._named = {MOVED_SHIFT}
        self._takeovers: Takeovers | None = None
        self._rules = rules
        self._sheets = sheets
        self._undone = undone

    def shift(self, shift_id: str) -> Shift:
        shift = self.shifts.get(shift_id)
        if shift is None:
            shift = self.shifts[shift_id] = Shift(shift_id, self._rules.start_stock, self._sheets)
        return shift

    def open_shift(self, opening: Record[ShiftOpened]) -> None:
        self.shift(opening.id).open(opening)
        self._named.update(short_name(name) for name in opening.event.replaces if name != opening.id)
        self._takeovers = None

    @property
    def _overtaken(self) -> Mapping[str, str]:
        if self._takeovers is None:
            self._takeovers = Takeovers(self.shifts, self._rules.start_stock)
        return self._takeovers.ended

    @property
    def replaced(self) -> set[str]:
        """The shifts that a count has named, and those that a takeover ended without knowing of them."""
        overtaken = self._overtaken
        return self._named.union(overtaken) if overtaken else self._named

    @property
    def left_open(self) -> list[str]:
        """Shifts that only a takeover has ended. The next count names them, so that older releases agree."""
        return [shift for shift in self._overtaken if shift not in self._named]

    def before(self, shift: Shift) -> list[str]:
        """The shifts whose stock the count that opened `shift` should have found; one, unless devices were rivals."""
        overtaken = self._overtaken
        if ended := [name for name, taker in overtaken.items() if taker == shift.id]:
            return ended[-1:]
        named = shift.opening.event.replaces if shift.opening else ()
        return [name for name in named if name not in overtaken] or list(named)

    @property
    def open_shifts(self) -> list[Shift]:
        """The shifts not replaced, the holder last. More than one is a finding."""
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

    @property
    def contested(self) -> bool:
        """Two devices serve this gutter, each in its own shift or both in one."""
        shifts = self.open_shifts
        return len(shifts) > 1 or any(shift.totals.forked for shift in shifts)

    @property
    def has_unexplained_takeover(self) -> bool:
        """Whether a device recounted unaware of a takeover, and the counts do not show who had the stones last."""
        takers = {self._overtaken[name] for name in self.left_open}
        names = takers.union(name for name, taker in self._overtaken.items() if taker in takers)
        return not all(self._follows_on(self.shifts[name]) for name in names)

    def _follows_on(self, shift: Shift) -> bool:
        """Whether its count found what the journal had left."""
        stocks = [self.shifts[name].stock for name in self.before(shift) if name in self.shifts]
        return (stocks or [self._rules.start_stock]) == [shift.counted]

    @property
    def stock(self) -> int:
        holder = self.holder
        return holder.stock if holder else self._rules.start_stock

    @property
    def calls(self) -> list[Record[LevelCalled]]:
        """The levels called out since the latest trade or count, in order."""
        holder = self.holder if self.all_calls else None
        since = holder.totals.latest if holder else (0, "", 0)
        return sorted((call for call in self.all_calls if by_order(call) > since), key=by_order)

    @property
    def level(self) -> int:
        """What lies in the gutter as far as anyone has said. Unlike `stock` it prices nothing."""
        calls = self.calls
        return calls[-1].event.stock if calls else self.stock

    @property
    def has_news(self) -> bool:
        return bool(self.holder or self.all_calls)

    @property
    def rate(self) -> int:
        return rate(self._rules, self.level)

    @property
    def trade_count(self) -> int:
        return sum(len(shift.totals.trades) - len(shift.totals.voided) for shift in self.shifts.values())

    @property
    def till(self) -> int:
        """Gold taken minus gold paid out."""
        return sum(shift.totals.till for shift in self.shifts.values())

    @property
    def top_ups(self) -> list[Record[TillToppedUp]]:
        return sorted((top_up for top_up in self.all_top_ups if top_up.id not in self._undone), key=by_order)

    @property
    def cash(self) -> int:
        """What should lie in the till now: float, top-ups and trades."""
        return self._rules.till_float + sum(top_up.event.gold for top_up in self.top_ups) + self.till

    @property
    def till_count(self) -> Record[TillCounted] | None:
        """The latest count of a box that this gutter's gold was in."""
        return max(self.till_counts, key=by_order, default=None)

    @property
    def count_request(self) -> Record[CountRequested] | None:
        """The master's latest request for a recount, until a shift is opened after it."""
        request = max(self.count_requests, key=by_order, default=None)
        if request is None:
            return None
        openings = (shift.opening for shift in self.shifts.values() if shift.opening)
        return None if any(by_order(opening) > by_order(request) for opening in openings) else request

    def trades(self) -> list[Trade]:
        """All trades in order, void ones included."""
        return sorted(
            (trade for shift in self.shifts.values() for trade in shift.totals.trades.values()), key=by_order
        )

    def find_trade(self, trade_id: str) -> Trade | None:
        return next(
            (s.totals.trades[trade_id] for s in self.shifts.values() if trade_id in s.totals.trades), None
        )

    def is_void(self, trade: Trade) -> bool:
        return trade.id in self.shifts[trade.event.shift].totals.voided
