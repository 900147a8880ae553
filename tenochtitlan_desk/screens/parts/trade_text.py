"""Trades, said as what the helper does."""

import time
from collections.abc import Sequence

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import clock_text, colour_name, gold_text, side_name, stones_text, tr


def colour_names(rules: Rules, colours: Sequence[Colour]) -> str:
    return ", ".join(colour_name(rules, colour) for colour in colours)


def _stones_of(stones: int, gutter: str) -> str:
    """`gutter` names the stones' colour, where a device serves several."""
    return f"{stones_text(stones)} ({gutter})" if gutter else stones_text(stones)


def instruction(side: Side, stones: int, gold: int, gutter: str = "") -> str:
    pair = (gold_text(gold), _stones_of(stones, gutter))
    take, give = pair if side == "buy" else reversed(pair)
    return tr("Take {take}, give {give}", take=take, give=give)


def summary(trade: Trade, gutter: str = "") -> str:
    event = trade.event
    return tr(
        "{side}: {stones} for {gold}",
        side=side_name(event.side),
        stones=_stones_of(event.stones, gutter),
        gold=gold_text(event.gold),
    )


def hand_back(desk: Desk, trade: Trade, gutter: str = "") -> str:
    """What voiding the trade asks of the helper."""
    stones, gold = _stones_of(trade.event.stones, gutter), gold_text(trade.event.gold)
    if not trading.void_moves_stock(desk, trade):
        change = -trade.event.gold if trade.event.side == "buy" else trade.event.gold
        return tr(
            "The gutter has been counted since, so the stock stays. The till changes by {change:+} gold.",
            change=change,
        )
    give, take = (gold, stones) if trade.event.side == "buy" else (stones, gold)
    return tr("Give back {give}, take back {take}", give=give, take=take)


def when(entry: Entry) -> str:
    """The game time, or without a game clock the time of day on the device that wrote the entry."""
    if entry.game_ms is not None:
        return tr("Min. {time}", time=clock_text(entry.game_ms))
    return time_of_day(entry)


def time_of_day(entry: Entry) -> str:
    """By the clock of the device that wrote it, which may be anything."""
    return time.strftime("%H:%M", time.localtime(entry.wall_ms // 1000 % 2**34))
