"""Trades, said as what the helper does."""

import time

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.wording import clock_text, gold_text, side_name, stones_text, tr


def instruction(side: Side, stones: int, gold: int, gutter: str = "") -> str:
    """`gutter` names the stones' colour, where a device serves several."""
    pair = (gold_text(gold), f"{stones_text(stones)} {gutter}".rstrip())
    take, give = pair if side == "buy" else reversed(pair)
    return tr("Take {take}, give {give}", take=take, give=give)


def summary(trade: Trade) -> str:
    event = trade.event
    return tr(
        "{side}: {stones} for {gold}",
        side=side_name(event.side),
        stones=stones_text(event.stones),
        gold=gold_text(event.gold),
    )


def hand_back(desk: Desk, trade: Trade) -> str:
    """What voiding the trade asks of the helper."""
    stones, gold = stones_text(trade.event.stones), gold_text(trade.event.gold)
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
    return time.strftime("%H:%M", time.localtime(entry.wall_ms // 1000 % 2**34))
