"""A gutter as a phone's stand needs it, to price, book and undo without the master."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.events import TradeBooked, TradeVoided
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.holding import Doubt
from tenochtitlan_desk.rules.fold.shift import Shift, Trade
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.fold.till import last_counted_till
from tenochtitlan_desk.rules.ladder import Lines, Side
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.web import tables

RECENT_TRADES = 60
"""A phone lists and voids this many. Older ones are in the master's journal."""
ShiftNews = Literal[Doubt, "taken_over"]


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


class _Deed(Struct, frozen=True):
    """`trade` is the one that was booked or voided, and empty for a count."""

    lamport: int
    trade: str


class StandSnapshot(Struct, frozen=True, kw_only=True):
    """`own_shift` is the one that this phone opened last, and `stock` that of whoever holds the gutter.

    `left_open` are shifts that the next count must name although they have ended, and `seen` is what it writes down.
    `called` is a level that is newer than any stock. `gold_since` is what came in after this phone was taken over from.
    `others` are the seat's further gutters.
    """

    ladder: tables.Ladder
    stock: int
    own_shift: str
    shifts: dict[str, _Shift]
    left_open: list[str]
    trades: list[_Trade]
    older: bool
    seen: dict[str, int] | None
    called: int | None
    last_deed: _Deed
    gold_since: int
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
    shifts, own = gutter.shifts_in_order(), gutter.last_shift_of(device)
    open_ids = {shift.id for shift in gutter.open_shifts}
    shifts.sort(key=lambda shift: shift is own and shift.id in open_ids)
    newest_first = (
        _trade(shift, trade) for shift in shifts[::-1] for trade in reversed(shift.totals.trades.values())
    )
    trades = list(islice(newest_first, RECENT_TRADES))[::-1]
    needed = open_ids | {trade.shift for trade in trades}
    return StandSnapshot(
        ladder=tables.ladder(rules),
        stock=gutter.level,
        own_shift=own.id if own else "",
        shifts={shift.id: _shift(shift, shift.id in open_ids) for shift in shifts if shift.id in needed},
        left_open=gutter.left_open,
        trades=trades,
        older=sum(len(shift.totals.trades) for shift in shifts) > len(trades),
        seen=gutter.seen_by(device),
        called=gutter.level if gutter.calls else None,
        last_deed=_last_deed(gutter, own),
        gold_since=gutter.gold_since(own) if own and own.id not in open_ids else 0,
        till_float=rules.till_float,
        till_low=rules.till_low,
        till=gutter.till,
        top_ups=[(top_up.id, top_up.event.gold) for top_up in gutter.top_ups],
        till_count=_till_count(state, colour),
        ask_district=rules.ask_district,
        others={other: stand_snapshot(state, other, device) for other in others},
    )


def shift_news(state: GameState, device: str) -> dict[str, ShiftNews]:
    """Those of the phone's latest shifts that it must not price from. A count that is still waiting has none."""
    news: dict[str, ShiftNews] = {}
    for gutter in state.gutters.values():
        shift = gutter.last_shift_of(device)
        if shift and shift not in gutter.open_shifts:
            news[shift.id] = "taken_over"
        elif shift and (doubt := gutter.doubt_of(shift)):
            news[shift.id] = doubt
    return news


def _last_deed(gutter: Gutter, own: Shift | None) -> _Deed:
    deed = gutter.last_deed(own) if own else None
    if deed is None:
        return _Deed(0, "")
    if isinstance(deed.event, TradeVoided):
        return _Deed(deed.entry.lamport, deed.event.trade)
    return _Deed(deed.entry.lamport, deed.id if isinstance(deed.event, TradeBooked) else "")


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
