"""The lines that tell the helper what to do now."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.cautions import LARGE_COIN, MOST_ITEMISED, caution
from tenochtitlan_desk.rules.ladder import Quote
from tenochtitlan_desk.screens.parts.trade_text import instruction
from tenochtitlan_desk.screens.stand.situation import Situation
from tenochtitlan_desk.wording import gold_text, lines_text, team_name, tr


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
            return Panel(
                tr("The end: no more trading"), tr("Under More: count the gutter and the till."), "warning"
            )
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
    return change_text(price, price + -price % LARGE_COIN if paid is None else paid)


def booked_text(now: Situation) -> str:
    if (last := now.last_trade) is None:
        return ""
    event = last.event
    return tr(
        "Booked: {what}", what=instruction(event.side, event.stones, event.gold, now.name(event.colour))
    )


def named(name: str, text: str) -> str:
    return f"{name}: {text}" if name else text


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _offering(now: Situation, offer: Quote) -> Panel:
    headline, cash = instruction(offer.side, offer.stones, offer.total, now.name(now.chosen)), now.till.cash
    late = tr("marked late") if now.desk.is_stopped("trade") else ""
    match caution(now.desk.game.rules, offer, cash):
        case "unusual_lot":
            doubt = tr("Really {n} stones? That is unusually many.", n=offer.stones)
            return Panel(headline, _joined(doubt, late), "warning")
        case "till_short":
            return Panel(
                headline, _joined(tr("The till holds only {gold} gold!", gold=cash), late), "warning"
            )
    items = f"{lines_text(offer.lines)} = {offer.total}" if len(offer.lines) <= MOST_ITEMISED else ""
    return Panel(headline, _joined(items, tr("{stock} remain", stock=offer.stock_after), late), offer.side)


def _stock_now(now: Situation) -> str:
    """Invites a look at the gutter that the last trade went to."""
    return (
        named(now.name(now.shown), tr("now {stock}", stock=now.stock))
        if now.shared and now.just_booked
        else ""
    )


def _next_step(now: Situation) -> str:
    return tr("Tap a number, then book.") if now.chosen else tr("Tap a colour, a number, then book.")


def _warning(now: Situation) -> Panel | None:
    if district := now.pending.district:
        headline = tr("Next child: district {name}", name=team_name(now.desk.game.rules, district))
        return Panel(headline, _next_step(now), "warning")
    if colour := now.in_doubt:
        if now.is_count_wanted(colour):
            headline, detail = (
                tr("The master asks for a recount"),
                tr("Tap More and Recount as soon as there is a gap."),
            )
        else:
            headline = tr("A second device has served this gutter")
            detail = tr("Nothing is lost. Recount on the device that is to go on.")
        return Panel(named(now.name(colour), headline), detail, "warning")
    if all(trading.is_taken_over(now.desk, colour) for colour in now.colours):
        return Panel(tr("Stop trading here"), tr("Another device goes on."), "warning")
    if now.till.is_low:
        booked = _joined(f"✓ {booked_text(now)}", _stock_now(now)) if now.just_booked else _next_step(now)
        return Panel(tr("Till low: ask for more gold"), booked, "warning")
    return None


def _idle(now: Situation) -> Panel:
    if now.just_booked:
        onward = tr("Next, please: tap a colour.") if now.shared else tr("Next, please: tap a number.")
        return Panel(f"✓ {booked_text(now)}", _joined(_stock_now(now), onward), "good")
    if now.chosen:
        hint = _next_step(now) if now.stock else tr("Only selling is possible now.")
        return Panel(named(now.name(now.chosen), tr("How many stones?")), hint)
    if any(trading.own_shift(now.desk, colour) is None for colour in now.colours):
        return Panel(tr("First count each gutter"), tr("Tap its colour."))
    return Panel(tr("Which colour?"), _next_step(now))


def _counting(now: Situation) -> Panel:
    name = now.name(now.chosen)
    if trading.is_held_elsewhere(now.desk, now.shown):
        headline = named(name, tr("Another device has this gutter"))
        return Panel(headline, tr("To take it over here, count the stones."), "warning")
    return Panel(
        named(name, tr("How many stones are in the gutter?")), tr("Count them, then set the number.")
    )


def _stopped(now: Situation) -> Panel:
    headline, detail = named(now.name(now.chosen), tr("Stop trading here")), ""
    if offer := now.pending.offer:
        detail = tr("NOT booked: {what}", what=instruction(offer.side, offer.stones, offer.total))
    elif now.shown not in now.till.colours:
        share = gold_text(now.desk.game.gutters[now.shown].cash).replace("-", "−")
        detail = tr("{gold} from your box go with this gutter.", gold=share)
    return Panel(headline, detail, "warning")
