"""A counter's own final counts. One in the making is a draft, which stays on this device, through a restart too.

ui/web/count/counts.js does the same on a phone.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building, check_counted
from tenochtitlan_desk.rules.events import MOST_BUILDINGS, MOST_REPLACED, CityCounted, StepUndone
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.result import City, Count, author, city_of
from tenochtitlan_desk.rules.settings import COLOURS, Colour


class _Draft(Struct, frozen=True):
    game: str
    district: Colour
    buildings: list[tuple[Building, int]]


def own_counts(desk: Desk, district: Colour) -> list[Count]:
    """Every version that this device has handed in, in order."""
    return [count for count in desk.game.all_counts(district) if author(count) == desk.device]


def unsaved_districts(desk: Desk, game: str = "") -> list[Colour]:
    """By default of the current game."""
    members = {game} if game else desk.game.game.members
    drafts = {one.district for one in _drafts(desk) if one.game in members}
    return [district for district in COLOURS if district in drafts]


def shown(desk: Desk, district: Colour) -> City:
    """The draft, or else what this device has handed in. Never another's count, and never the site's record."""
    draft = next((one for one in _drafts(desk) if _is_of(desk, one, district)), None)
    return City(dict(draft.buildings)) if draft else _handed_in(desk, district)


def change(desk: Desk, district: Colour, city: City) -> None:
    """A district has a draft only while it differs from what was handed in."""
    if city.total() > MOST_BUILDINGS:
        raise Refusal("too_many_buildings", most=MOST_BUILDINGS)
    drafts = [one for one in _drafts(desk) if not _is_of(desk, one, district)]
    if +city != _handed_in(desk, district):
        drafts.append(_Draft(desk.game.game.id, district, list((+city).items())))
    desk.local.set("tallies", drafts)


def discard(desk: Desk, district: Colour) -> None:
    change(desk, district, _handed_in(desk, district))


def hand_in(desk: Desk, district: Colour, also_replacing: Iterable[str] = ()) -> None:
    replaces = dict.fromkeys((*(count.id for count in own_counts(desk, district)), *also_replacing))
    desk.write(
        CityCounted(district, tuple(shown(desk, district).elements()), tuple(replaces)[-MOST_REPLACED:])
    )
    discard(desk, district)


def withdraw(desk: Desk, counts: Iterable[Count], *moved: CityCounted) -> None:
    """With `moved`, the same city is handed in for another district, where it replaces nothing."""
    with desk.writing() as draft:
        for event in (*(StepUndone(count.id) for count in counts), *moved):
            draft.add(event)


def move(desk: Desk, district: Colour, to: Colour) -> None:
    """For a city that was tapped in under the wrong district. A draft goes alone, and leaves what was handed in.

    A count takes its earlier versions along, or the wrong district would fall back to one of them.
    """
    gone = [] if district in unsaved_districts(desk) else own_counts(desk, district)
    withdraw(desk, gone, CityCounted(to, tuple(shown(desk, district).elements())))
    discard(desk, district)


def _handed_in(desk: Desk, district: Colour) -> City:
    own = own_counts(desk, district)
    return city_of(own[-1]) if own else City()


def _drafts(desk: Desk) -> list[_Draft]:
    return desk.local.get("tallies", list[_Draft], [])


def _is_of(desk: Desk, draft: _Draft, district: Colour) -> bool:
    return draft.district == district and draft.game in desk.game.game.members


def count_city(desk: Desk, district: Colour, buildings: Sequence[Building]) -> None:
    """The leader's count, which replaces all others.

    It names the replaced counts too, so that none comes back when the one that replaced it is withdrawn.
    """
    state = desk.game
    if len(buildings) > ev.MOST_BUILDINGS:
        raise Refusal("too_many_buildings", most=ev.MOST_BUILDINGS)
    for building in buildings:
        check_counted(state.rules, building)
    counted = tuple(Building(building.kind, building.floors, building.roof) for building in buildings)
    standing = {count.id for count in state.city_counts(district)}
    earlier = [count.id for count in state.all_counts(district) if state.sheets.counts(count.event.sheet)]
    earlier.sort(key=standing.__contains__)
    desk.write(ev.CityCounted(district, counted, tuple(earlier[-ev.MOST_REPLACED :])))
