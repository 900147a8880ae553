"""Prices. Stones are numbered from 1 at the closed end; buying and selling are the child's view."""

from itertools import accumulate
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_STOCK, MOST_STONES, Rules

Side = Literal["buy", "sell"]
Lines = tuple[tuple[int, int], ...]
"""(price, stones) pairs in the order charged."""


class Quote(Struct, frozen=True, gc=False):
    side: Side
    stones: int
    total: int
    lines: Lines
    stock_before: int
    stock_after: int


def rate(rules: Rules, stock: int) -> int:
    """The label of the zone in which the last stone lies; the ladder's top when there is none."""
    return max(1, rules.zones - (max(stock, 1) - 1) // rules.zone_size)


def zone_prices(rules: Rules) -> list[int]:
    """The label of each zone, from the closed end."""
    return [rate(rules, place) for place in range(1, rules.places + 1, rules.zone_size)]


def stone_price(rules: Rules, side: Side, place: int) -> int:
    """What the stone at `place` costs when taken out, or brings when put in."""
    return rate(rules, place - 1 if side == "buy" and rules.pricing == "after_move" else place)


def stock_change(side: Side, stones: int) -> int:
    return -stones if side == "buy" else stones


def price_lines(rules: Rules, side: Side, stock: int, stones: int) -> Lines:
    """The lot zone by zone. Unlike `quote` it refuses nothing, so it can also judge what paper recorded."""
    size, lines = rules.zone_size, []
    place = stock + 1 if side == "sell" else stock - (rules.pricing == "after_move")
    while stones > 0:
        price = rate(rules, place)
        zone = rules.zones - price
        if side == "sell":
            run = stones if price == 1 else min(stones, (zone + 1) * size - place + 1)
        else:
            run = stones if zone == 0 else min(stones, place - zone * size)
        lines.append((price, run))
        place += stock_change(side, run)
        stones -= run
    return tuple(lines)


def total_of(lines: Lines) -> int:
    return sum([price * stones for price, stones in lines])


def lot_totals(rules: Rules, side: Side, stock: int, most: int) -> list[int]:
    """What lots of 1 to `most` stones come to; 0 for a lot that the gutter does not hold."""
    there = min(most, stock) if side == "buy" else most
    prices = (price for price, stones in price_lines(rules, side, stock, there) for _ in range(stones))
    return [*accumulate(prices), *[0] * (most - there)]


def quote(rules: Rules, side: Side, stock: int, stones: int) -> Quote:
    check_stock(stock)
    if not 1 <= stones <= MOST_STONES:
        raise Refusal("lot_out_of_range", stones=stones, most=MOST_STONES)
    if side == "buy" and stones > stock:
        raise Refusal("too_few_stones", stock=stock, stones=stones) if stock else Refusal("gutter_empty")
    lines = price_lines(rules, side, stock, stones)
    return Quote(
        side=side,
        stones=stones,
        total=total_of(lines),
        lines=lines,
        stock_before=stock,
        stock_after=stock + stock_change(side, stones),
    )


def affordable(rules: Rules, stock: int, gold: int) -> int:
    """How many stones `gold` buys."""
    stones = 0
    for price, run in price_lines(rules, "buy", stock, min(stock, MOST_STONES)):
        taken = min(run, max(gold, 0) // price)
        stones += taken
        gold -= taken * price
        if taken < run:
            break
    return stones


def check_stock(stock: int) -> None:
    if not 0 <= stock <= MOST_STOCK:
        raise Refusal("stock_out_of_range", stock=stock, most=MOST_STOCK)
