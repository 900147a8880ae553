"""The market while the game runs: what the next stone costs and fetches, and the cities. Facts, and no advice."""

from bisect import bisect_right

from msgspec import Struct

from tenochtitlan_desk.rules.building import KINDS, Building, Kind, cheapest_floor, points, roof_price
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.show import backdrops, lake, stalls
from tenochtitlan_desk.screens.show.plaques import add_plaque
from tenochtitlan_desk.screens.show.scene import TOP, Layer
from tenochtitlan_desk.wording import tr

TREND_MS = 5 * MINUTE_MS

History = list[tuple[int, int]]


class Market(Struct, frozen=True, kw_only=True):
    """`stale` are the gutters of which the board has no fresh news."""

    histories: dict[Colour, History]
    now_ms: int
    stale: frozenset[Colour]
    scores: bool


def stock_at(history: History, at_ms: int) -> int:
    return history[max(bisect_right(history, at_ms, key=lambda mark: mark[0]) - 1, 0)][1]


def asking_price(rules: Rules, stock: int) -> int:
    """For trends and comparisons, in which an empty gutter stands where its last stone did."""
    return stalls.next_price(rules, "buy", max(stock, 1))


def market_layers(state: GameState, market: Market) -> list[Layer]:
    """The cities are the site's record and never a final count, which would give the result away."""
    shown = () if state.board.hide_cities else COLOURS
    cities = {district: [plot.building for plot in state.site.city(district)] for district in shown}
    scores = market.scores and any(cities.values())
    return [
        backdrops.canoes(),
        *lake.islands(state.rules, cities, scores=scores),
        *(_stall(state, market, colour) for colour in COLOURS),
        _costs(state) if state.board.show_costs else Layer(),
    ]


def _stall(state: GameState, market: Market, colour: Colour) -> Layer:
    rules, gutter = state.rules, state.gutters[colour]
    before = stock_at(market.histories[colour], market.now_ms - TREND_MS)
    trend = asking_price(rules, gutter.level) - asking_price(rules, before)
    news: stalls.News = "called" if gutter.calls else "fresh" if gutter.has_news else "none"
    layer = stalls.stall(
        rules, colour, gutter.level, trend=trend, news="stale" if colour in market.stale else news
    )
    return layer.moved(stalls.column(COLOURS.index(colour)), stalls.TOP)


def point_cost(state: GameState, kind: Kind) -> float | None:
    """Gold a point, if every stone of the tallest building is bought now in the cheapest colours, with its roof."""
    rules = state.rules
    offer = cheapest_floor(rules, kind, state.levels, rules.max_floors)
    worth = points(rules, Building(kind, rules.max_floors, roof=True))
    return (offer[0] + roof_price(rules, kind)) / worth if offer and worth else None


def _costs(state: GameState) -> Layer:
    layer = Layer(TOP)
    add_plaque(layer, (22, 176, 400, 192))
    layer.text((222, 206, 370), tr("Gold for each point"), 40)
    ways = tr("with houses"), tr("with villas"), tr("with palaces")
    for row, (kind, way) in enumerate(zip(KINDS, ways, strict=True)):
        cost, y = point_cost(state, kind), 252 + 43 * row
        told = int(cost + 0.5) if cost else "–"
        layer.text((176, y, 260), way, 40, align="left")
        layer.text((354, y, 90), told, 44, name=f"cost_{kind}", align="right")
    return layer
