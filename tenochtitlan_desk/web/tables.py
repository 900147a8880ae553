"""The rules of a game as tables. A page looks figures up and adds them; it knows no formula."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, get_args

from msgspec import Struct, json

from tenochtitlan_desk.rules import cautions
from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    Kind,
    colour_count,
    floor_stones,
    points,
    roof_price,
    roof_stones,
)
from tenochtitlan_desk.rules.events import MOST_BUILDINGS, MOST_REPLACED
from tenochtitlan_desk.rules.ladder import Side, rate, stone_price
from tenochtitlan_desk.rules.phases import Activity, Phase, allows, phase_at, signal_times
from tenochtitlan_desk.rules.settings import (
    COLOURS,
    MOST_GOLD,
    MOST_STOCK,
    MOST_STONES,
    Colour,
    Rules,
    limits,
)

T = TypeVar("T")


class Look(Struct, frozen=True, kw_only=True):
    """`bricks` and `team` are empty unless the camp has chosen a name: the page has a language of its own."""

    bricks: str
    team: str
    shade: str


class Signals(Struct, frozen=True, kw_only=True):
    """The elapsed times at which the horn, the build stop and the end come, and each activity stops."""

    horn_ms: int
    build_stop_ms: int
    end_ms: int
    stops_ms: dict[Activity, int]


class Ladder(Struct, frozen=True, kw_only=True):
    """`rates` go by stock and `prices` by place. Beyond the end of either, its last figure holds."""

    zones: int
    zone_size: int
    rates: list[int]
    prices: dict[Side, list[int]]
    lot_keys: int
    largest_usual_lot: int
    large_coin: int
    most_itemised: int
    just_booked_ms: int
    most_replaced: int
    most_stones: int
    most_stock: int
    most_gold: int


class KindTable(Struct, frozen=True, kw_only=True):
    """`points` go by finished floors, each without and with a roof."""

    colours: int
    floor_stones: int
    roof_stones: int
    roof_price: int
    points: list[tuple[int, int]]


class Buildings(Struct, frozen=True, kw_only=True):
    kinds: dict[Kind, KindTable]
    max_floors: int
    layers: int
    roof_shade: str
    most_buildings: int


def _kept(table: Callable[[Rules], T]) -> Callable[[Rules], T]:
    """Every phone asks for its tables every second or two. Rules hold dictionaries, so they are known by their JSON."""
    of_json = lru_cache(2)(lambda text: table(json.decode(text, type=Rules)))
    return wraps(table)(lambda rules: of_json(json.encode(rules)))


def looks(rules: Rules) -> dict[Colour, Look]:
    return {
        colour: Look(
            bricks=rules.names.get(colour, ""), team=rules.teams.get(colour, ""), shade=rules.shade(colour)
        )
        for colour in COLOURS
    }


@_kept
def signals(rules: Rules) -> Signals:
    horn_ms, build_stop_ms, end_ms = times = signal_times(rules)
    phases: dict[int, Phase] = {time: phase_at(rules, time) for time in times}
    return Signals(
        horn_ms=horn_ms,
        build_stop_ms=build_stop_ms,
        end_ms=end_ms,
        stops_ms={
            activity: min(time for time, phase in phases.items() if not allows(phase, activity))
            for activity in get_args(Activity)
        },
    )


@_kept
def ladder(rules: Rules) -> Ladder:
    places = range(rules.places + 2)
    return Ladder(
        zones=rules.zones,
        zone_size=rules.zone_size,
        rates=[rate(rules, stock) for stock in places],
        prices={side: [stone_price(rules, side, place) for place in places] for side in get_args(Side)},
        lot_keys=cautions.LOT_KEYS,
        largest_usual_lot=cautions.largest_usual_lot(rules),
        large_coin=cautions.LARGE_COIN,
        most_itemised=cautions.MOST_ITEMISED,
        just_booked_ms=cautions.JUST_BOOKED_MS,
        most_replaced=MOST_REPLACED,
        most_stones=MOST_STONES,
        most_stock=MOST_STOCK,
        most_gold=MOST_GOLD,
    )


@_kept
def buildings(rules: Rules) -> Buildings:
    # A joined game with other rules can hold buildings that are taller than these rules allow.
    heights = range(limits()["max_floors"][1] + 1)
    return Buildings(
        kinds={
            kind: KindTable(
                colours=colour_count(kind),
                floor_stones=floor_stones(rules, kind),
                roof_stones=roof_stones(rules, kind),
                roof_price=roof_price(rules, kind),
                points=[
                    (points(rules, Building(kind, floors)), points(rules, Building(kind, floors, roof=True)))
                    for floors in heights
                ],
            )
            for kind in KINDS
        },
        max_floors=rules.max_floors,
        layers=rules.layers,
        roof_shade=rules.roof_shade,
        most_buildings=MOST_BUILDINGS,
    )
