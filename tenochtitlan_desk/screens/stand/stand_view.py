"""What the stand's screen shows, derived from the desk and what the helper has chosen so far."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.cautions import LOT_KEYS, caution
from tenochtitlan_desk.rules.ladder import Quote, lot_totals, rate
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.parts.ladder_view import LadderView, ladder_view
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.screens.parts.trade_text import instruction
from tenochtitlan_desk.wording import colour_name, lines_text, stones_text, team_name, tr


class Pending(Struct, frozen=True):
    """What is chosen but not booked. `counted` is set during a recount; `late` unlocks one trade after the end."""

    offer: Quote | None = None
    district: Colour | None = None
    paid: int | None = None
    counted: int | None = None
    late: bool = False


class Panel(Struct, frozen=True):
    headline: str
    detail: str
    tone: Literal["plain", "buy", "sell", "good", "warning"] = "plain"


class StandView(Struct, frozen=True):
    """A total of 0 marks a lot that cannot be had."""

    mode: Literal["trade", "count", "ended"]
    ladder: LadderView
    stock_text: str
    next_text: str
    buy_totals: list[int]
    sell_totals: list[int]
    stones: int
    panel: Panel
    districts: list[Swatch]
    district: Colour | None
    cash: int
    cash_low: bool
    gutter: str
    """Its colour's name, on a device that serves several."""
    can_change: bool
    can_undo: bool
    count_wanted: bool
    can_skip_count: bool


def shown_stock(desk: Desk, colour: Colour, pending: Pending) -> int:
    if pending.counted is not None:
        return pending.counted
    shift = trading.serving_shift(desk, colour)
    return shift.stock if shift else desk.game.gutters[colour].level


def is_counting(desk: Desk, colour: Colour, pending: Pending) -> bool:
    """A lot on the screen stays there even if the shift ends, so that a tap meant to book it confirms no count."""
    return pending.counted is not None or (
        pending.offer is None and trading.serving_shift(desk, colour) is None
    )


def stand_view(desk: Desk, colour: Colour, pending: Pending, *, several: bool = False) -> StandView:
    rules, gutter = desk.game.rules, desk.game.gutters[colour]
    serving = trading.serving_shift(desk, colour) is not None
    stock, offer, cash = shown_stock(desk, colour, pending), pending.offer, gutter.cash
    buys, sales = lot_totals(rules, "buy", stock, LOT_KEYS), lot_totals(rules, "sell", stock, LOT_KEYS)
    name = colour_name(rules, colour) if several else ""
    warning = _warning(desk, colour) if serving else None
    mode: Literal["trade", "count", "ended"] = "trade"
    if is_counting(desk, colour, pending):
        mode, panel = "count", _count_panel(desk, colour, serving)
    elif offer:
        panel = _offer_panel(desk, offer, pending, cash, name)
    elif desk.is_stopped("trade") and not pending.late:
        mode, panel = (
            "ended",
            Panel(tr("The end: no more trading"), tr("Count the gutter and the till."), "warning"),
        )
    else:
        panel = (
            _aside_panel(desk, colour, pending, name)
            or warning
            or _idle_panel(desk, colour, stock, cash, name)
        )
    return StandView(
        mode=mode,
        ladder=ladder_view(rules, colour, stock, offer),
        stock_text=tr("{stones} · rate {rate}", stones=stones_text(stock), rate=rate(rules, stock)),
        next_text=tr("next stone: buy {buy} · sell {sell}", buy=buys[0] or "–", sell=sales[0]),
        buy_totals=buys,
        sell_totals=sales,
        stones=offer.stones if offer else 0,
        panel=panel,
        districts=[team_swatch(rules, district) for district in COLOURS],
        district=pending.district,
        cash=cash,
        cash_low=cash < rules.till_low,
        gutter=name,
        can_change=mode != "count" and price_to_pay(desk, colour, pending) is not None,
        can_undo=trading.last_trade(desk, colour) is not None,
        count_wanted=warning is not None,
        can_skip_count=serving,
    )


def change_text(total: int, paid: int) -> str:
    if paid < total:
        return tr("{gold} gold short", gold=total - paid)
    return tr("Change from {paid}: {gold} gold", paid=paid, gold=paid - total)


def price_to_pay(desk: Desk, colour: Colour, pending: Pending) -> int | None:
    """What change is worked out from: the purchase on the screen, or else the one just booked."""
    if pending.offer:
        return pending.offer.total if pending.offer.side == "buy" else None
    last = trading.last_trade(desk, colour)
    return last.event.gold if last and last.event.side == "buy" else None


def booked_text(desk: Desk, colour: Colour, name: str) -> str:
    if (last := trading.last_trade(desk, colour)) is None:
        return ""
    return tr("Booked: {what}", what=instruction(last.event.side, last.event.stones, last.event.gold, name))


def _offer_panel(desk: Desk, offer: Quote, pending: Pending, cash: int, name: str) -> Panel:
    headline, paid = instruction(offer.side, offer.stones, offer.total, name), pending.paid
    match caution(desk.game.rules, offer, cash):
        case "unusual_lot":
            return Panel(
                headline, tr("Really {n} stones? That is unusually many.", n=offer.stones), "warning"
            )
        case "till_short":
            return Panel(headline, tr("The till holds only {gold} gold!", gold=cash), "warning")
    parts = [f"{lines_text(offer.lines)} = {offer.total}"]
    parts.append(
        tr("{stock} remain", stock=offer.stock_after) if paid is None else change_text(offer.total, paid)
    )
    if desk.is_stopped("trade"):
        parts.append(tr("marked late"))
    return Panel(headline, "  ·  ".join(parts), offer.side)


def _aside_panel(desk: Desk, colour: Colour, pending: Pending, name: str) -> Panel | None:
    """Between two trades: the change for the last one, or the district of the next."""
    if pending.paid is not None and (price := price_to_pay(desk, colour, pending)) is not None:
        return Panel(change_text(price, pending.paid), booked_text(desk, colour, name), "good")
    if pending.district:
        headline = tr("Next child: district {name}", name=team_name(desk.game.rules, pending.district))
        return Panel(headline, tr("Tap a number, then book."), "warning")
    return None


def _idle_panel(desk: Desk, colour: Colour, stock: int, cash: int, name: str) -> Panel:
    booked = (text := booked_text(desk, colour, name)) and f"✓ {text}"
    if cash < desk.game.rules.till_low:
        return Panel(tr("Till low: ask for more gold"), booked, "warning")
    if booked:
        return Panel(booked, tr("Next, please: tap a number."), "good")
    hint = tr("Only selling is possible now.") if not stock else tr("Tap a number, then book.")
    return Panel(tr("How many stones?"), hint)


def _warning(desk: Desk, colour: Colour) -> Panel | None:
    gutter = desk.game.gutters[colour]
    request = gutter.count_request
    if request and request.event.device in ("", desk.device):
        return Panel(
            tr("The master asks for a recount"), tr("Tap Recount as soon as there is a gap."), "warning"
        )
    if gutter.contested:
        detail = tr("Nothing is lost. Recount on the device that is to go on.")
        return Panel(tr("A second device has served this gutter"), detail, "warning")
    return None


def _count_panel(desk: Desk, colour: Colour, serving: bool) -> Panel:
    holder = desk.game.gutters[colour].holder
    doubted = holder and holder.opening and holder.opening.entry.stream in desk.doubted_streams
    if holder and not serving and not doubted:
        return Panel(
            tr("Another device has this gutter"), tr("To take it over here, count the stones."), "warning"
        )
    return Panel(
        tr("How many stones are in the gutter?"),
        tr("Count them, then tap the last stone on the ladder or set the number."),
    )
