"""The moments of a game, and what each district traded. All of it is read off the journal, and none names a child."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building, points
from tenochtitlan_desk.rules.entry import by_order
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.fold.building_site import Site
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import Side, price_lines
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.rules.skipped_time import cuts, played_length, played_ms

MomentKind = Literal[
    "dearest",
    "empty",
    "largest_buy",
    "largest_sell",
    "first_palace",
    "cheapest",
    "best_city",
    "best_building",
    "roofs",
]
"""In the order in which they are worth a question."""
MOST_QUESTIONS = 4


class Moment(Struct, frozen=True, kw_only=True):
    """`colour` is a gutter or a district. `at_ms` is None where the journal holds no game time for it."""

    kind: MomentKind
    colour: Colour | None
    at_ms: int | None = None
    number: int = 0
    amount: int = 0


class Trading(Struct, frozen=True, kw_only=True):
    bought: int
    paid: int
    sold: int
    earned: int


def moments(state: GameState) -> list[Moment]:
    """Of equal records the first one counts."""
    trades = _trades(state)
    found = [*_price(state, trades, "dearest"), *_empty(state)]
    if largest := max(trades, key=lambda trade: trade.event.stones, default=None):
        event = largest.event
        kind: MomentKind = "largest_buy" if event.side == "buy" else "largest_sell"
        at_ms = _time(state, largest.entry.game_ms)
        found.append(
            Moment(kind=kind, colour=event.colour, at_ms=at_ms, number=event.stones, amount=event.gold)
        )
    return [*found, *filter(None, [first_palace(state)]), *_price(state, trades, "cheapest"), *_cities(state)]


def questions(state: GameState) -> list[Moment]:
    """The moments to talk over: one of each kind, so four gutters that ran empty make one question."""
    first_of_kind = {moment.kind: moment for moment in reversed(moments(state))}
    return [moment for moment in moments(state) if first_of_kind[moment.kind] == moment][:MOST_QUESTIONS]


def trading(state: GameState) -> dict[Colour, Trading]:
    """For the districts that were noted with a trade."""
    noted = [trade.event for trade in _trades(state) if trade.event.district]

    def of(district: Colour) -> Trading:
        buys = [event for event in noted if (event.district, event.side) == (district, "buy")]
        sales = [event for event in noted if (event.district, event.side) == (district, "sell")]
        return Trading(
            bought=sum(event.stones for event in buys),
            paid=sum(event.gold for event in buys),
            sold=sum(event.stones for event in sales),
            earned=sum(event.gold for event in sales),
        )

    return {district: of(district) for district in COLOURS if any(e.district == district for e in noted)}


def first_palace(state: GameState) -> Moment | None:
    floors = [
        (by_order(step), plot.district, step.entry.game_ms)
        for plot in state.site.plots.values()
        for step in plot.steps
        if plot.building.kind == "palace" and isinstance(step.event, ev.FloorFinished)
    ]
    if not floors:
        return None
    _, district, game_ms = min(floors)
    return Moment(kind="first_palace", colour=district, at_ms=_time(state, game_ms))


def cities_at(state: GameState, at_ms: int) -> dict[Colour, list[Building]]:
    """As the site had recorded them by then. A step with no game time appears only at the end."""
    steps = [step for plot in state.site.plots.values() for step in plot.steps]
    skipped = cuts(state)
    done = [s for s in steps if s.entry.game_ms is not None and played_ms(skipped, s.entry.game_ms) <= at_ms]
    site = Site(state.rules, done)
    return {district: [plot.building for plot in site.city(district)] for district in COLOURS}


def _trades(state: GameState) -> list[Trade]:
    """A sheet that was typed later stands where its minutes put it."""
    trades = [t for gutter in state.gutters.values() for t in gutter.trades() if not gutter.is_void(t)]
    return sorted(trades, key=lambda trade: (trade.entry.game_ms or 0, by_order(trade)))


def _time(state: GameState, game_ms: int | None) -> int | None:
    return _known(state, played_ms(cuts(state), game_ms or 0))


def _known(state: GameState, at_ms: int) -> int | None:
    """A sheet without minutes is stamped 0, and a clock that was wrong can lie beyond the end."""
    return at_ms if at_ms and state.clock and at_ms <= played_length(state) else None


def _price(state: GameState, trades: list[Trade], kind: Literal["dearest", "cheapest"]) -> Iterator[Moment]:
    """Of a trade only where the gold is what the lines add up to: else nobody knows what one stone cost.

    A level that was called out counts with the price that the board showed for it. Only a price beyond the
    starting one is a record.
    """
    side: Side = "buy" if kind == "dearest" else "sell"
    priced = [
        (price, trade.event.colour, trade.entry.game_ms)
        for trade in trades
        if trade.event.side == side
        and trade.event.gold == sum(price * stones for price, stones in trade.event.lines)
        for price, _ in trade.event.lines
    ]
    priced += [
        (price, colour, call.entry.game_ms)
        for colour, gutter in state.gutters.items()
        for call in sorted(gutter.all_calls, key=by_order)
        for price, _ in price_lines(state.rules, side, call.event.stock, 1)
    ]
    start = price_lines(state.rules, side, state.rules.start_stock, 1)[0][0]
    priced = [one for one in priced if (one[0] > start if kind == "dearest" else one[0] < start)]
    priced.sort(key=lambda one: one[2] or 0)
    if priced:
        price, colour, game_ms = (max if kind == "dearest" else min)(priced, key=lambda one: one[0])
        yield Moment(kind=kind, colour=colour, at_ms=_time(state, game_ms), amount=price)


def _empty(state: GameState) -> list[Moment]:
    found = []
    for colour in COLOURS:
        history = stock_history(state, colour)
        emptied = (at for (_, before), (at, stock) in pairwise(history) if before and not stock)
        if (at_ms := next(emptied, None)) is not None:
            found.append(Moment(kind="empty", colour=colour, at_ms=_known(state, at_ms)))
    return sorted(found, key=lambda moment: moment.at_ms or 0)


def _cities(state: GameState) -> Iterator[Moment]:
    """A record that several districts share is nobody's."""
    cities = {d: [building for building in state.buildings(d) if building.floors] for d in COLOURS}
    standing = [building for city in cities.values() for building in city]
    if not standing:
        return
    scores = state.scores
    leaders = [district for district in COLOURS if scores[district] == max(scores.values())]
    yield Moment(kind="best_city", colour=None if len(leaders) > 1 else leaders[0], amount=scores[leaders[0]])
    best = max(points(state.rules, building) for building in standing)
    owners = [
        d for d, city in cities.items() if any(points(state.rules, building) == best for building in city)
    ]
    yield Moment(kind="best_building", colour=None if len(owners) > 1 else owners[0], amount=best)
    yield Moment(
        kind="roofs", colour=None, number=sum(building.roof for building in standing), amount=len(standing)
    )
