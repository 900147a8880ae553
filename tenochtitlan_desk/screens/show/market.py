"""The market while the game runs: rates and gutters, what a point costs, and the cities. Facts, and no advice."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from msgspec import Struct

from tenochtitlan_desk.rules.building import KINDS, Building, Kind, cheapest_floor, points, roof_price
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.parts.swatch import swatch
from tenochtitlan_desk.screens.show import drawings
from tenochtitlan_desk.screens.show.scene import CLAY, DANGER, EDGE, GOOD, INK, MUTED, WHITE, Area, Scene
from tenochtitlan_desk.wording import gold_text, kind_name, language, stones_text, tr

TREND_MS = 5 * MINUTE_MS

History = list[tuple[int, int]]


class Market(Struct, frozen=True, kw_only=True):
    """`stale` are the gutters of which the board has no fresh news."""

    histories: dict[Colour, History]
    now_ms: int
    stale: frozenset[Colour]
    cities: bool


def stock_at(history: History, at_ms: int) -> int:
    return history[max(bisect_right(history, at_ms, key=lambda mark: mark[0]) - 1, 0)][1]


class KeptLake:
    """The cities are most of the picture, and change far less often than the rest."""

    def __init__(self) -> None:
        self._drawn_from: object = None
        self._scene = Scene()

    def draw(
        self, scene: Scene, area: Area, rules: Rules, cities: Mapping[Colour, Sequence[Building]]
    ) -> None:
        if self._drawn_from != (wanted := (area, rules, cities, language())):
            self._drawn_from, self._scene = wanted, Scene()
            drawings.lake(self._scene, area, rules, cities)
        scene.boxes += self._scene.boxes
        scene.texts += self._scene.texts


def draw_market(scene: Scene, state: GameState, market: Market, lake: KeptLake) -> None:
    bottom, right = 99 if state.board.hide_costs else 79, 96 if market.cities else 158
    high = (bottom - 16.5) / len(COLOURS)
    for index, colour in enumerate(COLOURS):
        _draw_gutter(scene, state, market, colour, (16.5 + index * high + (high - 14) / 2, right))
    if market.cities:
        cities = {district: state.buildings(district) for district in COLOURS}
        lake.draw(scene, (98, 16.5, 60.5, bottom - 16.5), state.rules, cities)
    if not state.board.hide_costs:
        scene.box((0, 80.5, 160, 19.5), WHITE, EDGE)
        scene.text((2, 82, 27, 9), tr("A point costs"), 5.4, align="left")
        scene.text((2, 91, 27, 8), tr("built to the top, with a roof"), 3, MUTED, "left")
        for index, kind in enumerate(KINDS):
            _draw_cost(scene, state, kind, 31 + index * 43)


def _draw_gutter(
    scene: Scene, state: GameState, market: Market, colour: Colour, place: tuple[float, float]
) -> None:
    (y, right), rules, gutter = place, state.rules, state.gutters[colour]
    stale = colour in market.stale
    trend = gutter.rate - rate(rules, stock_at(market.histories[colour], market.now_ms - TREND_MS))
    scene.tag((2, y, 23, 14), swatch(rules, colour), 6.5)
    scene.text((25, y - 0.5, 17, 15), gutter.rate, 12.5, EDGE if stale else INK, "right", f"rate_{colour}")
    scene.text((43, y + 0.5, 17, 8), tr("gold\na stone"), 3.3, align="left")
    moved = "" if not trend else f"▲ +{trend}" if trend > 0 else f"▼ −{-trend}"
    scene.text((43, y + 8.5, 17, 5.5), moved, 4.4, DANGER if trend > 0 else GOOD, "left", f"trend_{colour}")
    drawings.gutter(scene, (60, y, right - 60, 9), rules, rules.shade(colour), gutter.level)
    if not gutter.has_news or stale:
        note = tr("not up to date") if gutter.has_news else tr("no news yet")
    else:
        note = stones_text(gutter.level) if gutter.level else tr("sold out")
    ink = DANGER if stale or not gutter.level else INK
    scene.text((60, y + 9, right - 60, 5.5), note, 4, ink, "left", f"note_{colour}")


def point_cost(state: GameState, kind: Kind) -> tuple[float, tuple[Colour, ...]] | None:
    """Gold a point, if every stone of the tallest building is bought now in the cheapest colours, with its roof."""
    rules = state.rules
    offer = cheapest_floor(rules, kind, state.levels, rules.max_floors)
    worth = points(rules, Building(kind, rules.max_floors, roof=True))
    return ((offer[0] + roof_price(rules, kind)) / worth, offer[1]) if offer and worth else None


def _draw_cost(scene: Scene, state: GameState, kind: Kind, x: float) -> None:
    rules, cost = state.rules, point_cost(state, kind)
    colours = tuple(colour for colour in COLOURS if cost and colour in cost[1])
    drawings.building(
        scene, (x, 82.5, 14, 15.5), rules, Building(kind, rules.max_floors, True, colours=colours), CLAY
    )
    scene.text((x + 15, 82, 27, 6.5), kind_name(kind), 5, align="left", name=f"kind_{kind}")
    told = gold_text(int(cost[0] + 0.5)) if cost else tr("too few stones")
    scene.text((x + 15, 88.5, 27, 10), told, 7 if cost else 4, align="left", name=f"cost_{kind}")
