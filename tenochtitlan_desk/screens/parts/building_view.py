"""A building as screens show it."""

from functools import lru_cache

from msgspec import Struct

from tenochtitlan_desk.art import buildings
from tenochtitlan_desk.art.drawing import Drawing
from tenochtitlan_desk.art.palette import STONE
from tenochtitlan_desk.rules.building import Building, colour_count
from tenochtitlan_desk.rules.result import City, city_points
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import kind_name, tr, trn

_drawn = lru_cache(maxsize=512)(buildings.building)


class BuildingView(Struct, frozen=True):
    name: str
    floors: int
    roof: bool
    drawing: Drawing


def building_view(rules: Rules, building: Building) -> BuildingView:
    drawing = building_drawing(rules, building, pen=3.4)
    return BuildingView(
        name=kind_name(building.kind), floors=building.floors, roof=building.roof, drawing=drawing
    )


def building_drawing(
    rules: Rules, building: Building, plain: str = STONE, *, pen: float, door: bool = False
) -> Drawing:
    """A counted building has no colours, and is drawn in `plain`. The smaller it is shown, the broader its `pen`."""
    return _drawn(
        tuple(rules.shade(colour) for colour in building.colours) or (plain,) * colour_count(building.kind),
        building.floors,
        layers=rules.layers,
        tallest=rules.max_floors,
        roof=rules.roof_shade if building.roof else "",
        begun=building.begun,
        door=door,
        pen=pen,
    )


def floors_text(floors: int) -> str:
    return trn("{n} floor", "{n} floors", floors)


def city_text(rules: Rules, city: City) -> str:
    return f"{trn('{n} building', '{n} buildings', city.total())} · {points_text(city_points(rules, city))}"


def points_text(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def progress_text(building: Building) -> str:
    if building.begun:
        return tr("floor {n} begun", n=building.floors + 1)
    floors = floors_text(building.floors)
    return tr("{floors} with roof", floors=floors) if building.roof else floors
