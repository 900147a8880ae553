"""A gutter as a phone's stand needs it, to price, book and undo without the master."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from tenochtitlan_desk.rules.fold.shift import Shift, Trade
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.fold.succession import shifts_in_order
from tenochtitlan_desk.rules.fold.till import last_counted_till
from tenochtitlan_desk.rules.ladder import Lines, Side
from tenochtitlan_desk.rules.record import by_order
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.web import tables

RECENT_TRADES = 60
"""A phone lists and voids this many. Older ones are in the master's journal."""


class _Shift(Struct, frozen=True, kw_only=True):
    """`stock` can be below zero, as in `Totals`."""

    open: bool
    stock: int
    previous: str
    after_sheet: int


class _Trade(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    shift: str
    side: Side
    stones: int
    gold: int
    lines: Lines
    lamport: int
    wall_ms: int
    game_ms: int | None
    district: Colour | None = None
    late: bool = False
    paper: bool = False
    void: bool = False
    counted_over: bool = False


class _TillCount(Struct, frozen=True, kw_only=True):
    """Of the box for `colours`. It tells nothing once a trade or a top-up has followed."""

    gold: int
    colours: tuple[Colour, ...]
    traded_since: bool
    top_ups_since: list[str]


class StandSnapshot(Struct, frozen=True, kw_only=True):
    """`own_shift` is the one that this phone opened last, and `stock` that of whoever holds the gutter.

    `left_open` are shifts that the next count must name although they have ended. A shift whose stock
    a sheet disputes is told as ended, so that the phone counts.
    `others` are the seat's further gutters.
    """

    ladder: tables.Ladder
    stock: int
    own_shift: str
    shifts: dict[str, _Shift]
    left_open: list[str]
    trades: list[_Trade]
    older: bool
    contested: bool
    count_wanted: bool
    till_float: int
    till_low: int
    till: int
    top_ups: list[tuple[str, int]]
    till_count: _TillCount | None
    ask_district: bool
    others: dict[Colour, "StandSnapshot"]


def stand_snapshot(
    state: GameState, colour: Colour, device: str, others: Sequence[Colour] = ()
) -> StandSnapshot:
    gutter, rules = state.gutters[colour], state.rules
    shifts = shifts_in_order(gutter)
    openings = [shift.opening for shift in shifts if shift.opening and shift.opening.entry.device == device]
    own = max(openings, key=by_order).id if openings else ""
    open_ids = {shift.id for shift in gutter.open_shifts}
    disputed = _disputed_stock(shifts, gutter.shifts[own]) if open_ids == {own} else None
    shifts.sort(key=lambda shift: shift.id == own and own in open_ids)
    newest_first = (
        _trade(shift, trade) for shift in shifts[::-1] for trade in reversed(shift.totals.trades.values())
    )
    trades = list(islice(newest_first, RECENT_TRADES))[::-1]
    needed = open_ids | {trade.shift for trade in trades}
    request = gutter.count_request
    to_count = [] if disputed is None else [own]
    open_ids.difference_update(to_count)
    return StandSnapshot(
        ladder=tables.ladder(rules),
        stock=gutter.level if disputed is None else disputed,
        own_shift=own,
        shifts={shift.id: _shift(shift, shift.id in open_ids) for shift in shifts if shift.id in needed},
        left_open=gutter.left_open + to_count,
        trades=trades,
        older=sum(len(shift.totals.trades) for shift in shifts) > len(trades),
        contested=gutter.contested,
        count_wanted=request is not None and request.event.device in ("", device),
        till_float=rules.till_float,
        till_low=rules.till_low,
        till=gutter.till,
        top_ups=[(top_up.id, top_up.event.gold) for top_up in gutter.top_ups],
        till_count=_till_count(state, colour),
        ask_district=rules.ask_district,
        others={other: stand_snapshot(state, other, device) for other in others},
    )


def _disputed_stock(shifts: list[Shift], own: Shift) -> int | None:
    """Where the last typed sheet ends, if a phone worked out another stock when it handed its list over."""
    if not (own.opening and own.opening.event.computed):
        return None
    earlier = reversed(shifts[: shifts.index(own)])
    typed = next((one for one in earlier if any(t.event.sheet for t in one.totals.trades.values())), None)
    return typed.stock if typed and typed.stock != own.counted else None


def _shift(shift: Shift, is_open: bool) -> _Shift:
    totals = shift.totals
    return _Shift(open=is_open, stock=totals.stock, previous=totals.previous, after_sheet=totals.after_sheet)


def _trade(shift: Shift, trade: Trade) -> _Trade:
    event = trade.event
    return _Trade(
        id=trade.id,
        shift=shift.id,
        side=event.side,
        stones=event.stones,
        gold=event.gold,
        lines=event.lines,
        lamport=trade.entry.lamport,
        wall_ms=trade.entry.wall_ms,
        game_ms=trade.entry.game_ms,
        district=event.district,
        late=event.late,
        paper=bool(event.sheet),
        void=trade.id in shift.totals.voided,
        counted_over=not shift.totals.moves_stock(trade.id),
    )


def _till_count(state: GameState, colour: Colour) -> _TillCount | None:
    till = last_counted_till(state, colour)
    if till.counted is None:
        return None
    return _TillCount(
        gold=till.counted,
        colours=till.colours,
        traded_since=till.has_traded_since_count,
        top_ups_since=till.top_ups_since_count,
    )
