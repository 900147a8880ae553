"""One colour's exchange: its level, its trades and its gold. `holding` says who serves it."""

from collections.abc import Mapping

from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.events import Event, TillCounted, TillToppedUp
from tenochtitlan_desk.rules.fold.holding import Holding
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.fold.shift import Shift, Trade
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.settings import Colour, Rules


class Gutter(Holding):
    def __init__(
        self, colour: Colour, rules: Rules, start_stocks: Mapping[str, int], sheets: Sheets, undone: set[str]
    ) -> None:
        super().__init__(colour, rules.start_stock, start_stocks, sheets)
        self.all_top_ups: list[Record[TillToppedUp]] = []
        self.till_counts: list[Record[TillCounted]] = []
        self._rules = rules
        self._undone = undone

    def match_lists(self) -> None:
        """To be called after entries were added to a game in which a device's list was typed in."""
        steps = (step for shift in self.shifts.values() for step in shift.steps)
        openings = (shift.opening for shift in self.shifts.values() if shift.opening)
        if self._sheets.match_lists(self.colour, [*steps, *openings]):
            for shift in self.shifts.values():
                shift.forget()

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

    def last_deed(self, shift: Shift) -> Record[Event] | None:
        """What was done last at the stand that serves this shift: its count, a trade or a void."""
        lasts = [one.totals.steps[-1] for one in self.shifts.values() if one.totals.steps]
        own = [step for step in lasts if step.event.shift == shift.id or step.entry.device == shift.device]
        deeds: list[Record[Event]] = [*own, shift.opening] if shift.opening else [*own]
        return max(deeds, key=by_order, default=None)

    def gold_since(self, shift: Shift) -> int:
        """What other devices have added to the gutter's gold since they took over from this shift."""
        shifts = self.shifts_in_order()
        later = [one for one in shifts[shifts.index(shift) + 1 :] if one.device != shift.device]
        devices = {one.device for one in later}
        top_ups = (
            top_up.event.gold
            for top_up in self.top_ups
            if top_up.entry.device in devices and shift.has_missed(top_up)
        )
        return sum(one.totals.till for one in later) + sum(top_ups)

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
