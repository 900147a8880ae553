"""Commands at an exchange stand."""

from collections.abc import Sequence

from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.play import is_late
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, by_order
from tenochtitlan_desk.rules.fold.holding import Doubt
from tenochtitlan_desk.rules.fold.shift import Shift, Trade
from tenochtitlan_desk.rules.fold.till import Till
from tenochtitlan_desk.rules.ladder import Quote, Side, check_stock, quote
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_GOLD, Colour


def own_shift(desk: Desk, colour: Colour) -> Shift | None:
    """The shift that this device opened last, replaced or not, unless it has left it or may have lost trades."""
    gutter, streams = desk.game.gutters[colour], desk.own_streams - desk.doubted_streams
    openings = [s.opening for s in gutter.shifts.values() if s.opening and s.opening.entry.stream in streams]
    shift = gutter.shifts[max(openings, key=by_order).id] if openings else None
    return None if shift is None or gutter.was_left(shift) else shift


def serving_shift(desk: Desk, colour: Colour) -> Shift | None:
    """The shift that this device prices from; None if it must count first."""
    shift = own_shift(desk, colour)
    return None if shift is None or shift.id in desk.game.gutters[colour].replaced else shift


def doubt(desk: Desk, colour: Colour) -> Doubt | None:
    """Why this device must count the gutter that it serves, if it must."""
    shift = serving_shift(desk, colour)
    return desk.game.gutters[colour].doubt_of(shift) if shift else None


def is_taken_over(desk: Desk, colour: Colour) -> bool:
    """Whether this device has served the gutter, and another goes on with it."""
    return own_shift(desk, colour) is not None and is_held_elsewhere(desk, colour)


def is_held_elsewhere(desk: Desk, colour: Colour) -> bool:
    holder = desk.game.gutters[colour].present_holder
    doubted = holder and holder.opening and holder.opening.entry.stream in desk.doubted_streams
    return holder is not None and not doubted and serving_shift(desk, colour) is None


def own_till(desk: Desk, colours: Sequence[Colour]) -> Till:
    """The box of a stand that serves `colours`. A gutter that went to another device took its gold along."""
    return Till(desk.game, [colour for colour in colours if not is_held_elsewhere(desk, colour)] or colours)


def gold_of_lost_gutter(desk: Desk, colour: Colour) -> int:
    """What goes from this stand's box to the device that took the gutter over. Below zero it comes from there."""
    gutter, shift = desk.game.gutters[colour], own_shift(desk, colour)
    return gutter.cash - gutter.gold_since(shift) if shift else 0


def owes_gold(desk: Desk, colour: Colour) -> bool:
    """Whether the gutter was taken over, and the helper has not yet said that its gold went along."""
    shift = own_shift(desk, colour)
    if shift is None or not is_held_elsewhere(desk, colour):
        return False
    return (
        shift.id != desk.local.get(f"gold_handed/{colour}", str, "")
        and gold_of_lost_gutter(desk, colour) != 0
    )


def note_gold_handed(desk: Desk, colour: Colour) -> None:
    if shift := own_shift(desk, colour):
        desk.local.set(f"gold_handed/{colour}", shift.id)


def open_shift(desk: Desk, colour: Colour, stock: int) -> Entry:
    """Takes the gutter over, or recounts it."""
    check_stock(stock)
    gutter, most = desk.game.gutters[colour], ev.MOST_REPLACED
    ids = [*gutter.left_open, *(shift.id for shift in gutter.open_shifts)]
    seen = gutter.seen_by(desk.device)
    with desk.writing() as draft:
        opening = draft.add(ev.ShiftOpened(colour, stock, tuple(ids[:most]), seen=seen))
        for first in range(most, len(ids), most):  # More than one entry can name.
            named = (opening.id, *ids[first : first + most])
            opening = draft.add(ev.ShiftOpened(colour, stock, named, seen=seen))
    return opening


def call_level(desk: Desk, colour: Colour, stock: int) -> None:
    """Unlike a count it leaves the stock alone, so the stand's sheet can be booked later from where it began."""
    check_stock(stock)
    desk.write(ev.LevelCalled(colour, stock))


def book_trade(
    desk: Desk,
    colour: Colour,
    side: Side,
    stones: int,
    *,
    district: Colour | None = None,
    late: bool = False,
    shown: Quote | None = None,
) -> Entry:
    """`shown` is the quote on the helper's screen: if the stock has moved since, nothing is booked."""
    shift = serving_shift(desk, colour)
    if shift is None:
        raise Refusal("count_needed", colour=colour)
    offer, totals = quote(desk.game.rules, side, shift.stock, stones), shift.totals
    if shown is not None and shown != offer:
        raise Refusal("price_changed")
    return desk.write(
        ev.TradeBooked(
            colour=colour,
            shift=shift.id,
            side=side,
            stones=stones,
            gold=offer.total,
            stock_before=offer.stock_before,
            lines=offer.lines,
            previous=totals.previous,
            district=district,
            late=is_late(desk, "trade", late),
            after_sheet=totals.after_sheet,
        )
    )


def last_trade(desk: Desk, colour: Colour) -> Trade | None:
    """What undo takes back: the latest tapped trade of the current shift that is not void."""
    if (shift := serving_shift(desk, colour)) is None:
        return None
    totals = shift.totals
    latest = next((trade for key, trade in reversed(totals.trades.items()) if key not in totals.voided), None)
    return None if latest is None or latest.event.sheet or not totals.moves_stock(latest.id) else latest


def name_district(desk: Desk, trade: Trade, district: Colour) -> None:
    """For the last trade: it is voided and booked again."""
    event = trade.event
    if last_trade(desk, event.colour) != trade:
        raise Refusal("trade_unknown")
    totals = desk.game.gutters[event.colour].shifts[event.shift].totals
    with desk.writing() as draft:
        draft.add(
            ev.TradeVoided(
                colour=event.colour, shift=event.shift, trade=trade.id, after_sheet=totals.after_sheet
            )
        )
        again = replace(event, district=district, previous=totals.previous, after_sheet=totals.after_sheet)
        draft.add(again, game_ms=trade.entry.game_ms)


def void_moves_stock(desk: Desk, trade: Trade) -> bool:
    """Whether stones change hands: only if nobody has counted the gutter since the trade."""
    gutter = desk.game.gutters[trade.event.colour]
    return trade.event.shift not in gutter.replaced and gutter.shifts[trade.event.shift].totals.moves_stock(
        trade.id
    )


def void_trade(desk: Desk, colour: Colour, trade_id: str) -> None:
    gutter = desk.game.gutters[colour]
    trade = gutter.find_trade(trade_id)
    if trade is None:
        raise Refusal("trade_unknown")
    if gutter.is_void(trade):
        raise Refusal("already_void")
    shift = gutter.shifts[trade.event.shift]
    if trade.event.side == "sell" and void_moves_stock(desk, trade) and trade.event.stones > shift.stock:
        raise Refusal("stones_gone", stock=shift.stock, stones=trade.event.stones)
    desk.write(
        ev.TradeVoided(colour=colour, shift=shift.id, trade=trade_id, after_sheet=shift.totals.after_sheet)
    )


def top_up_till(desk: Desk, colour: Colour, gold: int) -> Entry:
    _check_gold(gold, 1)
    return desk.write(ev.TillToppedUp(colour, gold))


def count_till(desk: Desk, colour: Colour, gold: int, others: Sequence[Colour] = ()) -> None:
    """`others` are the gutters that share the box."""
    _check_gold(gold, 0)
    desk.write(ev.TillCounted(colour, gold, tuple(others)))


def request_count(desk: Desk, colour: Colour, device: str = "") -> None:
    desk.write(ev.CountRequested(colour, device))


def leave_gutter(desk: Desk, colour: Colour) -> None:
    """This device goes to another post. The stock is in doubt until the next one has counted."""
    desk.write(ev.CountRequested(colour, desk.device, left=True))


def _check_gold(gold: int, least: int) -> None:
    if not least <= gold <= MOST_GOLD:
        raise Refusal("gold_out_of_range", least=least, most=MOST_GOLD)
