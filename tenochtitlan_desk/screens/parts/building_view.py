"""The display record of a building, as `ui/screens/parts/Building.qml` draws it."""

from msgspec import Struct

from tenochtitlan_desk.rules.building import Building, colour_count
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import kind_name, tr, trn

_CLAY = "#D9B98A"


class BuildingView(Struct, frozen=True):
    """`shades` are the bricks of one floor, and `tallest` the floors to leave room for."""

    name: str
    shades: list[str]
    floors: int
    begun: bool
    roof: bool
    tallest: int


def building_view(rules: Rules, building: Building, plain: str = _CLAY) -> BuildingView:
    """A counted building has no colours, and is drawn in `plain`."""
    shades = [rules.shade(colour) for colour in building.colours] or [plain] * colour_count(building.kind)
    tallest = max(rules.max_floors, building.floors)
    return BuildingView(
        name=kind_name(building.kind),
        shades=shades,
        floors=building.floors,
        begun=building.begun,
        roof=building.roof,
        tallest=tallest,
    )


def floors_text(floors: int) -> str:
    return trn("{n} floor", "{n} floors", floors)


def points_text(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def progress_text(building: Building) -> str:
    if building.begun:
        return tr("floor {n} begun", n=building.floors + 1)
    floors = floors_text(building.floors)
    return tr("{floors} with roof", floors=floors) if building.roof else floors
