"""Commands at the bases, on the building site and in the final count."""

from collections.abc import Sequence

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.lateness import is_late
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building, check_counted, roof_price
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.site import SiteEvent
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour


def issue_slip(desk: Desk, district: Colour) -> Entry:
    if len(desk.game.slips(district)) >= desk.game.rules.slips:
        raise Refusal("no_slips_left", district=district, most=desk.game.rules.slips)
    is_late(desk, "pay_row", False)
    return desk.write(ev.SlipIssued(district))


def pay_row(desk: Desk, district: Colour, *, late: bool = False) -> Entry:
    if desk.game.row_count(district) >= desk.game.rules.most_rows:
        raise Refusal("no_rows_left", district=district, most=desk.game.rules.most_rows)
    return desk.write(ev.RowPaid(district, is_late(desk, "pay_row", late)))


def found_building(desk: Desk, district: Colour, colours: Sequence[Colour], *, late: bool = False) -> Entry:
    """Begins the first floor. The entry's id is the building's."""
    return _step(desk, ev.BuildingFounded(district, tuple(colours), is_late(desk, "begin_floor", late)))


def begin_floor(desk: Desk, building: str, *, late: bool = False) -> Entry:
    return _step(desk, ev.FloorBegun(building, is_late(desk, "begin_floor", late)))


def finish_floor(desk: Desk, building: str, *, late: bool = False) -> Entry:
    return _step(desk, ev.FloorFinished(building, is_late(desk, "finish_floor", late)))


def set_roof(desk: Desk, building: str, *, late: bool = False) -> Entry:
    price = roof_price(desk.game.rules, desk.game.site.plot(building).building.kind)
    return _step(desk, ev.RoofSet(building, price, is_late(desk, "set_roof", late)))


def _step(desk: Desk, event: SiteEvent) -> Entry:
    desk.game.site.outcome(event)
    return desk.write(event)


def undo_step(desk: Desk, entry_id: str) -> None:
    """Takes back a slip, a row, a top-up, or the latest step of a building."""
    if any(step.id == entry_id for plot in desk.game.site.plots.values() for step in plot.steps[:-1]):
        raise Refusal("later_steps_first")
    if entry_id not in desk.game.undone:
        desk.write(ev.StepUndone(entry_id))


def count_city(desk: Desk, district: Colour, buildings: Sequence[Building]) -> None:
    if len(buildings) > ev.MOST_BUILDINGS:
        raise Refusal("too_many_buildings", most=ev.MOST_BUILDINGS)
    for building in buildings:
        check_counted(desk.game.rules, building)
    counted = tuple(Building(building.kind, building.floors, building.roof) for building in buildings)
    earlier = desk.game.city_counts(district)[-ev.MOST_REPLACED :]
    desk.write(ev.CityCounted(district, counted, tuple(count.id for count in earlier)))


def break_tie(desk: Desk, order: Sequence[Colour]) -> None:
    """Among equal scores the districts in `order` come first, in that order. An empty order shares ties."""
    desk.write(ev.TieBroken(tuple(order), desk.game.scores))


def set_board(desk: Desk, *, show_scores: bool = False, revealed: int | None = None) -> None:
    desk.write(ev.BoardSet(show_scores, revealed))
