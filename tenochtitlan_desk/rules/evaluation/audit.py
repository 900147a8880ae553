"""The figures after a game: counted against expected, where stones and gold went, empty gutters, roofs."""

from itertools import pairwise

from msgspec import Struct

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import roof_price
from tenochtitlan_desk.rules.evaluation.timeline import present_ms, stock_history
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.fold.till import Till, last_counted_till, tills
from tenochtitlan_desk.rules.result import has_site_record
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.rules.skipped_time import played_length


class Comparison(Struct, frozen=True):
    """None stands for what nobody recorded."""

    expected: int | None
    counted: int | None

    @property
    def difference(self) -> int | None:
        return None if self.counted is None or self.expected is None else self.counted - self.expected


class GutterAudit(Struct, frozen=True):
    stock: Comparison
    trades: int
    empty_ms: int | None
    """None where trades on paper are missing, since the gutter may have run empty between two calls."""
    history: list[tuple[int, int]]


class Balance(Struct, frozen=True):
    """Of one colour's stones, or of all gold. None stands for what no device recorded.

    `at_exchanges` is a gutter's stock, or what the tills took. `built` is stones in finished floors, or
    gold spent on roofs.
    """

    at_start: int
    earned: int | None
    at_exchanges: int | None
    built: int | None

    @property
    def left(self) -> int | None:
        """What the districts must still hold, begun floors included. Below zero, a record is missing."""
        if self.earned is None or self.at_exchanges is None or self.built is None:
            return None
        return self.at_start + self.earned - self.at_exchanges - self.built


class Audit(Struct, frozen=True):
    played_ms: int
    gutters: dict[Colour, GutterAudit]
    tills: dict[tuple[Colour, ...], Comparison]
    """Each box of gold, by the gutters that share it."""
    stones: dict[Colour, Balance]
    gold: Balance
    buildings: int
    roofs: int

    @property
    def roof_share(self) -> float | None:
        return self.roofs / self.buildings if self.buildings else None

    def empty_share(self, colour: Colour) -> float | None:
        empty_ms = self.gutters[colour].empty_ms
        return empty_ms / self.played_ms if self.played_ms and empty_ms is not None else None


def audit(state: GameState, elapsed_ms: int | None) -> Audit:
    """`elapsed_ms` is what the game clock shows; without a clock the game lasted until its last trade."""
    histories = {colour: stock_history(state, colour) for colour in COLOURS}
    # Paper reaches beyond a clock that stopped with its device.
    on_paper = [histories[colour][-1][0] for colour in COLOURS if _ends_on_paper(state.gutters[colour])]
    played_ms = min(max([present_ms(state, histories, elapsed_ms), *on_paper]), played_length(state))
    standing = [building for district in COLOURS for building in state.buildings(district) if building.floors]
    return Audit(
        played_ms=played_ms,
        gutters={colour: _of_gutter(state, colour, histories[colour], played_ms) for colour in COLOURS},
        tills=_of_tills(state),
        stones={colour: _of_stones(state, colour) for colour in COLOURS},
        gold=_of_gold(state),
        buildings=len(standing),
        roofs=sum(building.roof for building in standing),
    )


def _has_all_trades(gutter: Gutter) -> bool:
    """Not if no device or sheet served it, or if it has only called out levels since."""
    return gutter.holder is not None and not gutter.calls


def _ends_on_paper(gutter: Gutter) -> bool:
    steps = holder.totals.steps if (holder := gutter.holder) else []
    return bool(steps and getattr(steps[-1].event, "sheet", ""))


def _of_gutter(
    state: GameState, colour: Colour, history: list[tuple[int, int]], played_ms: int
) -> GutterAudit:
    gutter = state.gutters[colour]
    closing = [count for count in state.records(ev.GutterCounted) if count.event.colour == colour]
    expected, counted_at_stand = _after_last_trade(gutter)
    empty_ms = sum(
        min(until, played_ms) - min(since, played_ms)
        for (since, stock), (until, _) in pairwise([*history, (played_ms, 0)])
        if stock == 0
    )
    return GutterAudit(
        stock=Comparison(expected, closing[-1].event.stock if closing else counted_at_stand),
        trades=gutter.trade_count,
        empty_ms=empty_ms if _has_all_trades(gutter) else None,
        history=history,
    )


def _after_last_trade(gutter: Gutter) -> tuple[int | None, int | None]:
    """The stock that the last trade or call left, and the stand's or a sheet's count if one followed it."""
    if not _has_all_trades(gutter):
        return gutter.level if gutter.calls else None, None
    counted, borne_out, odd = None, None, gutter.odd_counts()
    for shift in reversed(gutter.shifts_in_order()):
        for step, stock in zip(reversed(shift.totals.steps), reversed(shift.totals.stocks), strict=True):
            if not isinstance(step.event, ev.StockCounted):
                return max(stock, 0) if borne_out is None else borne_out, counted
            counted = gutter.stock
        if shift.opening:  # A count that is not odd has also seen the trades that were moved here.
            counted, borne_out = gutter.stock, None if shift.id in odd else shift.counted
    return gutter.stock, None


def _of_tills(state: GameState) -> dict[tuple[Colour, ...], Comparison]:
    """A box stays as it was counted, unless it has traded since or one of its gutters was counted with another."""
    last = {colour: last_counted_till(state, colour) for colour in COLOURS}
    counted = {
        colour: till
        for colour, till in last.items()
        if till.counted is not None
        and not till.has_traded_since_count
        and all(last[other].colours == till.colours for other in till.colours)
    }
    rests = [Till(state, [c for c in till.colours if c not in counted]) for till in tills(state)]
    boxes = counted | {colour: till for till in rests for colour in till.colours}
    found = {}
    for colour in COLOURS:
        box = boxes[colour]
        gutters = [state.gutters[one] for one in box.colours]
        is_known = any(gutter.holder for gutter in gutters) and not any(gutter.calls for gutter in gutters)
        found[box.colours] = Comparison(
            box.cash if is_known else None, box.counted if colour in counted else None
        )
    return found


def _of_stones(state: GameState, colour: Colour) -> Balance:
    rules, rows = state.rules, _rows_paid(state, colour)
    floors = sum(
        plot.building.floors for plot in state.site.plots.values() if colour in plot.building.colours
    )
    return Balance(
        at_start=rules.start_stock + rules.start_stones,
        earned=None if rows is None else rows * rules.row_stones,
        at_exchanges=state.gutters[colour].level if state.gutters[colour].has_news else None,
        built=floors * rules.layers if _site_recorded(state) else None,
    )


def _of_gold(state: GameState) -> Balance:
    rules, gutters = state.rules, state.gutters.values()
    rows = [paid for district in COLOURS if (paid := _rows_paid(state, district)) is not None]
    buildings = [building for district in COLOURS for building in state.buildings(district)]
    return Balance(
        at_start=len(COLOURS) * rules.start_gold,
        earned=sum(rows) * rules.row_gold if len(rows) == len(COLOURS) else None,
        at_exchanges=sum(g.till for g in gutters) if all(map(_has_all_trades, gutters)) else None,
        built=sum(roof_price(rules, building.kind) for building in buildings if building.roof)
        if buildings
        else None,
    )


def _rows_paid(state: GameState, district: Colour) -> int | None:
    rows = len(state.rows(district))
    return rows if rows or state.slips(district) else None


def _site_recorded(state: GameState) -> bool:
    """Only the site knows colours, so it must have seen every district that built."""
    return has_site_record(state) and all(state.site.city(d) or not state.buildings(d) for d in COLOURS)
