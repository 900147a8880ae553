"""Final counts in the making. They stay on this device, through a restart too, until they are saved."""

from collections import Counter

from msgspec import Struct

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.evaluation.count_checks import CountedCity, counted_city
from tenochtitlan_desk.rules.events import MOST_BUILDINGS
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour


class _Unsaved(Struct, frozen=True):
    """`seen` are the saved counts that were known when this one was begun."""

    game: str
    district: Colour
    buildings: list[tuple[Building, int]]
    seen: list[str]


def unsaved_districts(desk: Desk) -> list[Colour]:
    return [district for district in COLOURS if _find(desk, district)]


def forget_saved(desk: Desk) -> None:
    """Ends the drafts that somebody else has saved just so, or a later correction would bring them back."""
    for district in unsaved_districts(desk) if desk.state else ():
        if _is_saved(desk, district, shown(desk, district)):
            discard(desk, district)


def shown(desk: Desk, district: Colour) -> CountedCity:
    """The count in the making, or else the saved one, or else the site's record."""
    unsaved = _find(desk, district)
    return Counter(dict(unsaved.buildings)) if unsaved else counted_city(desk.game.buildings(district))


def change(desk: Desk, district: Colour, city: CountedCity) -> None:
    if city.total() > MOST_BUILDINGS:
        raise Refusal("too_many_buildings", most=MOST_BUILDINGS)
    if _is_saved(desk, district, +city):
        discard(desk, district)
        return
    before = _find(desk, district)
    seen = before.seen if before else [count.id for count in desk.game.city_counts(district)]
    now = _Unsaved(game=desk.game.game.id, district=district, buildings=list((+city).items()), seen=seen)
    desk.local.set("tallies", [*(other for other in _all(desk) if other != before), now])


def would_replace(desk: Desk, district: Colour) -> bool:
    """Whether saving replaces a different count that is someone else's, or has arrived since this one was begun."""
    unsaved = _find(desk, district)
    return unsaved is not None and any(
        (count.id not in unsaved.seen or count.entry.device != desk.device or count.event.sheet)
        and counted_city(count.event.buildings) != shown(desk, district)
        for count in desk.game.city_counts(district)
    )


def save(desk: Desk, district: Colour) -> None:
    districts.count_city(desk, district, list(shown(desk, district).elements()))
    discard(desk, district)


def discard(desk: Desk, district: Colour) -> None:
    if unsaved := _find(desk, district):
        desk.local.set("tallies", [other for other in _all(desk) if other != unsaved])


def _is_saved(desk: Desk, district: Colour, city: CountedCity) -> bool:
    """Where nothing is saved, only an empty grid that would be empty anyway is no work to lose."""
    if counts := desk.game.city_counts(district):
        return all(counted_city(count.event.buildings) == city for count in counts)
    return not city and not counted_city(desk.game.buildings(district))


def _all(desk: Desk) -> list[_Unsaved]:
    return desk.local.get("tallies", list[_Unsaved], [])


def _find(desk: Desk, district: Colour) -> _Unsaved | None:
    members = desk.game.game.members
    return next((one for one in _all(desk) if one.game in members and one.district == district), None)
