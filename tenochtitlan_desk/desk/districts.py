"""Commands at the bases and on the building site."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.play import is_late
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building, check_counted, roof_price
from tenochtitlan_desk.rules.entry import Entry, Record
from tenochtitlan_desk.rules.fold.building_site import SiteEvent
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour

E = TypeVar("E", bound=ev.Event)


def issue_slip(desk: Desk, district: Colour, *, late: bool = False) -> Entry:
    if len(desk.game.slips(district)) >= desk.game.rules.slips:
        raise Refusal("no_slips_left", district=district, most=desk.game.rules.slips)
    return desk.write(ev.SlipIssued(district, is_late(desk, "pay_row", late)))


def pay_row(desk: Desk, district: Colour, rows: int = 1, *, late: bool = False) -> Entry:
    """Returns the entry of the last row."""
    most = desk.game.rules.most_rows
    left = most - desk.game.row_count(district)
    if left <= 0:
        raise Refusal("no_rows_left", district=district, most=most)
    if left < rows:
        raise Refusal("too_few_rows", district=district, left=left)
    late = is_late(desk, "pay_row", late)
    with desk.writing() as draft:
        return [draft.add(ev.RowPaid(district, late, same_tap=row > 0)) for row in range(rows)][-1]


def found_building(desk: Desk, district: Colour, colours: Sequence[Colour], *, late: bool = False) -> Entry:
    """Begins the first floor. The entry's id is the building's."""
    return _step(desk, ev.BuildingFounded(district, tuple(colours), is_late(desk, "begin_floor", late)))


def begin_floor(desk: Desk, building: str, *, late: bool = False) -> Entry:
    return _step(desk, ev.FloorBegun(building, is_late(desk, "begin_floor", late)))


def finish_floor(desk: Desk, building: str, *, late: bool = False) -> Entry:
    """A floor whose beginning nobody recorded is begun with the same tap, which the build stop forbids."""
    if desk.game.site.plot(building).building.begun:
        return _step(desk, ev.FloorFinished(building, is_late(desk, "finish_floor", late)))
    late = is_late(desk, "begin_floor", late)
    desk.game.site.outcome(ev.FloorBegun(building))
    with desk.writing() as draft:
        draft.add(ev.FloorBegun(building, late))
        return draft.add(ev.FloorFinished(building, late, same_tap=True))


def record_building(
    desk: Desk, district: Colour, colours: Sequence[Colour], floors: int, *, roof: bool, late: bool = False
) -> Entry:
    """A building that stands already, with all its steps in one go. The entry's id is the building's."""
    late, rules = is_late(desk, "begin_floor", late), desk.game.rules
    founding = ev.BuildingFounded(district, tuple(colours), late)
    kind = desk.game.site.outcome(founding).kind
    check_counted(rules, Building(kind, floors, roof))
    with desk.writing() as draft:
        founded = draft.add(founding)
        for floor in range(1, floors + 1):
            if floor > 1:
                draft.add(ev.FloorBegun(founded.id, late, same_tap=True))
            draft.add(ev.FloorFinished(founded.id, late, same_tap=True))
        if roof:
            draft.add(ev.RoofSet(founded.id, roof_price(rules, kind), late, same_tap=True))
    return founded


def give_building(desk: Desk, building: str, to: Colour) -> Entry:
    """For one that was booked to the wrong district. Its steps are taken back and written again at their times.

    The entry's id is the building's new one.
    """
    plot = desk.game.site.plot(building)
    founding, *later = plot.steps
    with desk.writing() as draft:
        for step in plot.steps:
            draft.add(ev.StepUndone(step.id))
        founded = draft.add(
            replace(founding.event, district=to, given=(plot.district, len(later))),
            game_ms=founding.entry.game_ms,
        )
        for step in later:
            draft.add(replace(step.event, building=founded.id), game_ms=step.entry.game_ms)
    return founded


def set_roof(desk: Desk, building: str, *, late: bool = False) -> Entry:
    price = roof_price(desk.game.rules, desk.game.site.plot(building).building.kind)
    return _step(desk, ev.RoofSet(building, price, is_late(desk, "set_roof", late)))


def _step(desk: Desk, event: SiteEvent) -> Entry:
    desk.game.site.outcome(event)
    return desk.write(event)


def last_tap(steps: Sequence[Record[E]]) -> Sequence[Record[E]]:
    """The last of these steps, with those that the same tap booked before it."""
    first = len(steps) - 1
    while first > 0 and getattr(steps[first].event, "same_tap", False):
        first -= 1
    return steps[first:]


def undo_step(desk: Desk, *entry_ids: str) -> None:
    """Takes back slips, rows, a top-up, or the latest steps of a building."""
    for plot in desk.game.site.plots.values():
        if any(step.id in entry_ids and later.id not in entry_ids for step, later in pairwise(plot.steps)):
            raise Refusal("later_steps_first")
    with desk.writing() as draft:
        for entry_id in entry_ids:
            if entry_id not in desk.game.undone:
                draft.add(ev.StepUndone(entry_id))
