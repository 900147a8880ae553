"""What a phone needs to take the final count. It learns nothing of another's count but that there is one."""

from msgspec import Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.events import MOST_REPLACED
from tenochtitlan_desk.rules.result import Count, author, city_of
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.web import tables


class _SavedCount(Struct, frozen=True):
    """`cells` says how many of each sort, under names such as `villa_2_roof`."""

    id: str
    cells: dict[str, int]


class _City(Struct, frozen=True):
    """`own` holds every version that this phone has handed in, in order."""

    own: list[_SavedCount]
    counted_elsewhere: bool


class CountSnapshot(Struct, frozen=True):
    buildings: tables.Buildings
    cities: dict[Colour, _City]
    most_replaced: int


def count_snapshot(app: App, device: str) -> CountSnapshot:
    state = app.desk.game
    cities = {
        district: _City(
            own=[_saved(count) for count in state.all_counts(district) if author(count) == device],
            counted_elsewhere=any(author(count) != device for count in state.city_counts(district)),
        )
        for district in COLOURS
    }
    return CountSnapshot(tables.buildings(state.rules), cities, MOST_REPLACED)


def _saved(count: Count) -> _SavedCount:
    cells = {f"{b.kind}_{b.floors}{'_roof' if b.roof else ''}": n for b, n in city_of(count).items()}
    return _SavedCount(count.id, cells)
