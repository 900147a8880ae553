"""What the stand's screen shows."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.cautions import LOT_KEYS
from tenochtitlan_desk.rules.ladder import lot_totals, rate
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.parts.ladder_view import LadderView, ladder_view
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.screens.stand.panel import Panel, change_due, named, panel
from tenochtitlan_desk.screens.stand.situation import Mode, Situation
from tenochtitlan_desk.wording import stones_text, tr

Keys = Literal["lots", "count", "colours", "tools", "stopped"]


class GutterKey(Struct, frozen=True):
    colour: Swatch
    state: str


class StandView(Struct, frozen=True):
    """A total of 0 marks a lot that cannot be had."""

    mode: Mode
    keys: Keys
    ladder: LadderView
    stock_text: str
    next_text: str
    buy_totals: list[int]
    sell_totals: list[int]
    stones: int
    gutters: list[GutterKey]
    stopped_text: str
    panel: Panel
    change: str
    confirm_text: str
    confirm_tone: str
    """Empty while the large key does nothing."""
    districts: list[Swatch]
    """Empty unless the leader has asked for them."""
    district: Colour | None
    cash: int
    cash_low: bool
    undo_gutter: str
    can_undo: bool
    can_cancel: bool
    can_change: bool
    can_budget: bool


def stand_view(now: Situation, *, all_arrived: bool) -> StandView:
    """`all_arrived` is whether the master holds all that this device has booked."""
    rules, mode, stock, offer = now.desk.game.rules, now.mode, now.stock, now.offer
    buys, sales = lot_totals(rules, "buy", stock, LOT_KEYS), lot_totals(rules, "sell", stock, LOT_KEYS)
    last, till = now.last_trade, now.till
    fate = (
        tr("Your trades have arrived.")
        if all_arrived
        else tr("Your trades are saved, and are still to be sent.")
    )
    return StandView(
        mode=mode,
        keys=_keys(now),
        ladder=ladder_view(rules, now.shown, stock, offer),
        stock_text=named(now.name(now.shown), _stock_text(now, stock)),
        next_text=tr("next stone: buy {buy} · sell {sell}", buy=buys[0] or "–", sell=sales[0]),
        buy_totals=buys,
        sell_totals=sales,
        stones=offer.stones if offer else 0,
        gutters=[GutterKey(swatch(rules, c), _state_text(now, c)) for c in now.colours if now.shared],
        stopped_text=f"{fate} {tr('Another device goes on.')}",
        panel=panel(now),
        change=change_due(now),
        confirm_text=_confirm_text(now),
        confirm_tone=_confirm_tone(now),
        districts=[team_swatch(rules, district) for district in COLOURS if rules.ask_district],
        district=now.pending.district,
        cash=till.cash,
        cash_low=till.is_low,
        undo_gutter=now.name(last.event.colour) if last else "",
        can_undo=last is not None,
        can_cancel=_can_cancel(now),
        can_change=now.price is not None,
        can_budget=mode == "colour" or (mode == "trade" and stock > 0),
    )


def _keys(now: Situation) -> Keys:
    if now.pending.tools:
        return "tools"
    if now.mode in ("count", "stopped"):
        return "count" if now.mode == "count" else "stopped"
    return "lots" if now.chosen else "colours"


def _stock_text(now: Situation, stock: int) -> str:
    return tr("{stones} · rate {rate}", stones=stones_text(stock), rate=rate(now.desk.game.rules, stock))


def _state_text(now: Situation, colour: Colour) -> str:
    if trading.is_held_elsewhere(now.desk, colour):
        return tr("on another device")
    if trading.serving_shift(now.desk, colour) is None or now.doubts[colour]:
        return tr("please count")
    return _stock_text(now, now.stock_of(colour))


def _confirm_text(now: Situation) -> str:
    if now.gold_to_hand_on:
        return tr("The gold is settled")
    if now.mode == "count":
        changed = tr("{n} instead of {expected}", n=now.stock, expected=now.expected)
        return tr("That's right") + ("" if now.stock == now.expected else f"\n{changed}")
    if now.mode == "ended":
        return tr("Add a late trade")
    if (offer := now.offer) is None:
        return tr("Book")
    booking = tr("Book purchase") if offer.side == "buy" else tr("Book sale")
    return f"{booking}\n{now.name(now.chosen)}".rstrip()


def _confirm_tone(now: Situation) -> str:
    if now.gold_to_hand_on or now.mode == "count":
        return "primary"
    return now.offer.side if now.offer else "plain" if now.mode == "ended" else ""


def _can_cancel(now: Situation) -> bool:
    pending = now.pending
    recounting = pending.counted is not None and trading.serving_shift(now.desk, now.shown) is not None
    chosen = pending.offer or pending.side or pending.district or (now.shared and pending.colour)
    return bool(chosen or recounting or pending.late or pending.tools or pending.taking_back)
