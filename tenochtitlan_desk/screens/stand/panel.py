"""The large panel: what the helper's hands must do now. It holds until the next child."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.cautions import LARGE_COIN, MOST_ITEMISED, caution
from tenochtitlan_desk.rules.fold.holding import Doubt
from tenochtitlan_desk.rules.ladder import Quote
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.parts.trade_text import hand_back, instruction
from tenochtitlan_desk.screens.stand.situation import Situation
from tenochtitlan_desk.wording import gold_text, lines_text, side_name, team_name, tr


class Panel(Struct, frozen=True):
    headline: str
    detail: str
    tone: Literal["plain", "buy", "sell", "good", "warning"] = "plain"


def panel(now: Situation) -> Panel:
    match now.mode:
        case "stopped":
            return _stopped(now)
        case "count":
            return _counting(now)
        case "ended":
            onward = _still_counting_out(now) or tr("Under More: count the gutter and the till.")
            return Panel(tr("The end: no more trading"), onward, "warning")
    return _offering(now, offer) if (offer := now.offer) else _warning(now) or _idle(now)


def change_text(total: int, paid: int) -> str:
    if paid < total:
        return tr("{gold} gold short", gold=total - paid)
    return tr("Change from {paid}: {gold} gold", paid=paid, gold=paid - total)


def change_due(now: Situation) -> str:
    """From what the helper has typed, or else from the next ten."""
    price, paid = now.price, now.pending.paid
    if price is None or (paid is None and not price % LARGE_COIN):
        return ""
    is_old = paid is None and not (now.offer or now.pending.fresh)
    if is_old and (now.mode == "ended" or _warning(now)):  # The panel no longer names that trade.
        return ""
    return change_text(price, price + -price % LARGE_COIN if paid is None else paid)


def last_instruction(now: Situation) -> str:
    """What the last tap on the large key, or the last undo, asked of the helper."""
    if undone := now.just_undone:
        return f"{tr('Undone')}: {hand_back(now.desk, undone, now.name(undone.event.colour))}"
    if (last := now.just_booked) is None:
        return ""
    event = last.event
    return tr(
        "Booked: {what}", what=instruction(event.side, event.stones, event.gold, now.name(event.colour))
    )


def unbooked_text(offer: Quote) -> str:
    return tr("NOT booked: {what}", what=instruction(offer.side, offer.stones, offer.total))


def named(name: str, text: str) -> str:
    return f"{name}: {text}" if name else text


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _sum_text(offer: Quote) -> str:
    lines = offer.lines
    if len(lines) <= MOST_ITEMISED:
        return f"{lines_text(lines)} = {offer.total}"
    return f"{lines_text(lines[:2])} + … + {lines_text(lines[-1:])} = {offer.total}"


def _offering(now: Situation, offer: Quote) -> Panel:
    headline, cash = instruction(offer.side, offer.stones, offer.total, now.name(now.chosen)), now.till.cash
    late = tr("marked late") if now.desk.is_stopped("trade") else ""
    match caution(now.desk.game.rules, offer, cash):
        case "unusual_lot":
            warning = tr("Really {n} stones? That is unusually many.", n=offer.stones)
        case "till_short":
            warning = tr("The till holds only {gold} gold!", gold=cash)
        case None:
            remaining = tr("{stock} remain", stock=offer.stock_after)
            return Panel(headline, _joined(_sum_text(offer), remaining, late), offer.side)
    return Panel(headline, _joined(warning, _sum_text(offer), late), "warning")


def _next_step(now: Situation) -> str:
    return tr("Tap a number, then book.") if now.chosen else tr("Tap a colour, a number, then book.")


def _still_counting_out(now: Situation) -> str:
    """For beneath a headline that has pushed the last booking or undo aside."""
    if not now.pending.fresh:
        return ""
    return f"✓ {last_instruction(now)}" if now.just_booked else last_instruction(now)


def _doubt_text(doubt: Doubt) -> str:
    match doubt:
        case "two_devices":
            return tr("A second device has served this gutter")
        case "asked":
            return tr("The master asks for a recount")
        case "called" | "typed":
            return tr("There was trading on paper")
        case "late_trades":
            return tr("Bookings have arrived late")


def _gold_text(now: Situation, colour: Colour) -> str:
    gold = trading.gold_of_lost_gutter(now.desk, colour)
    if gold < 0:
        return tr("Fetch {gold} from the device that took over", gold=gold_text(-gold))
    return tr("Hand {gold} to the device that took over", gold=gold_text(gold))


def _warning(now: Situation) -> Panel | None:
    if district := now.pending.district:
        headline = tr("Next child: district {name}", name=team_name(now.desk.game.rules, district))
        return Panel(headline, _next_step(now), "warning")
    if colour := now.gold_to_hand_on:
        detail = _still_counting_out(now) or tr("That is this gutter's share of your box.")
        return Panel(named(now.name(colour), _gold_text(now, colour)), detail, "warning")
    if all(trading.is_taken_over(now.desk, colour) for colour in now.colours):
        return Panel(tr("Stop trading here"), tr("Another device goes on."), "warning")
    for colour in now.in_question:
        if doubt := now.doubts[colour]:
            detail = _still_counting_out(now) or tr("Tap its colour, and count the stones.")
            return Panel(named(now.name(colour), _doubt_text(doubt)), detail, "warning")
    return None


def _idle(now: Situation) -> Panel:
    low = tr("Till low: ask for more gold") if now.till.is_low else ""
    onward = tr("Next, please: tap a colour.") if now.shared else tr("Next, please: tap a number.")
    # It invites a look at the gutter that the last trade went to.
    stock = named(now.name(now.shown), tr("now {stock}", stock=now.stock)) if now.shared else ""
    if now.just_booked:
        return Panel(
            f"✓ {last_instruction(now)}", _joined(stock, low or onward), "warning" if low else "good"
        )
    if undone := now.just_undone:
        deed = hand_back(now.desk, undone, now.name(undone.event.colour))
        if not trading.void_moves_stock(now.desk, undone):
            return Panel(tr("Undone"), deed, "warning")
        return Panel(deed, _joined(tr("Undone"), stock, low), "warning")
    if low:
        return Panel(low, _next_step(now), "warning")
    if now.chosen:
        hint = _next_step(now) if now.stock else tr("Only selling is possible now.")
        side = side_name(now.pending.side) if now.pending.side else ""
        return Panel(named(_joined(now.name(now.chosen), side), tr("How many stones?")), hint)
    if any(trading.own_shift(now.desk, colour) is None for colour in now.till.colours):
        return Panel(tr("First count each gutter"), tr("Tap its colour."))
    return Panel(tr("Which colour?"), _next_step(now))


def _counting(now: Situation) -> Panel:
    name = now.name(now.chosen)
    if trading.is_held_elsewhere(now.desk, now.shown):
        headline = named(name, tr("Another device has this gutter"))
        return Panel(headline, tr("To take it over here, count the stones."), "warning")
    if doubt := now.doubts[now.shown]:
        advice = tr("Count only if the stones are with you.") if doubt == "two_devices" else ""
        detail = _joined(_still_counting_out(now), _doubt_text(doubt), advice)
        return Panel(named(name, tr("Count the stones in the gutter")), detail, "warning")
    return Panel(
        named(name, tr("How many stones are in the gutter?")), tr("Count them, then set the number.")
    )


def _stopped(now: Situation) -> Panel:
    headline, detail = named(now.name(now.chosen), tr("Stop trading here")), ""
    if offer := now.pending.offer:
        detail = unbooked_text(offer)
    elif now.shown not in now.till.colours and trading.owes_gold(now.desk, now.shown):
        detail = _gold_text(now, now.shown)
    return Panel(headline, detail, "warning")
