"""The building site's record: every step, replayed in order into buildings."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules import building as steps
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.entry import Order, Record, by_order
from tenochtitlan_desk.rules.events import BuildingFounded, FloorBegun, FloorFinished, RoofSet
from tenochtitlan_desk.rules.phases import Activity
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour, Rules

SiteEvent = BuildingFounded | FloorBegun | FloorFinished | RoofSet
SiteStep = Record[SiteEvent]
Work = Literal["founding", "floor", "roof"]
_WORK: dict[type, Work] = {BuildingFounded: "founding", RoofSet: "roof"}
_ACTIVITY: dict[type, Activity] = {FloorFinished: "finish_floor", RoofSet: "set_roof"}


class LateWork(Struct, frozen=True):
    """What one tap booked after its signal. `step` is the id of its first late entry."""

    step: str
    building: Building
    work: Work
    floor: int


class Plot(Struct, frozen=True):
    """A building on a district's plate, with the steps that made it."""

    id: str
    district: Colour
    building: Building
    steps: tuple[SiteStep, ...]

    @property
    def given_by(self) -> Colour | None:
        """The district that had it, if giving it away is the last that was done to it."""
        first, last = self.steps[0], self.steps[-1]
        given = first.event.given if isinstance(first.event, BuildingFounded) else None
        return given[0] if given and last.entry.lamport == first.entry.lamport + given[1] else None

    def late_work(self, is_late: Callable[[SiteStep, Activity], bool]) -> Iterator[LateWork]:
        floor, named = 1, False
        for step in self.steps:
            event = step.event
            named = named and getattr(event, "same_tap", False)
            if not named and is_late(step, _ACTIVITY.get(type(event), "begin_floor")):
                named = True
                work = _WORK.get(type(event), "floor")
                yield LateWork(step=step.id, building=self.building, work=work, floor=floor)
            floor += isinstance(event, FloorFinished)


class Site:
    def __init__(self, rules: Rules, records: list[SiteStep]) -> None:
        self.plots: dict[str, Plot] = {}
        """By id, oldest first."""
        self.illegal: list[SiteStep] = []
        """Steps that two devices made impossible for each other. They count for nothing."""
        self._rules = rules
        self._latest: Order = (0, "", 0)
        for record in sorted(records, key=by_order):
            self.extend(record)

    def extend(self, record: SiteStep) -> bool:
        """False, and nothing changes, if the step belongs before one that was taken."""
        if by_order(record) < self._latest:
            return False
        self._latest = by_order(record)
        try:
            self._take(record)
        except Refusal:
            self.illegal.append(record)
        return True

    def city(self, district: Colour) -> list[Plot]:
        return [plot for plot in self.plots.values() if plot.district == district]

    def plot(self, building_id: str) -> Plot:
        if building_id not in self.plots:
            raise Refusal("building_unknown")
        return self.plots[building_id]

    def outcome(self, event: SiteEvent) -> Building:
        """The building after this step; an illegal step is refused with the reason."""
        if isinstance(event, BuildingFounded):
            return steps.found(event.colours)
        building = self.plot(event.building).building
        if isinstance(event, FloorBegun):
            return steps.begin_floor(self._rules, building)
        return steps.finish_floor(building) if isinstance(event, FloorFinished) else steps.set_roof(building)

    def _take(self, record: SiteStep) -> None:
        event = record.event
        building = self.outcome(event)
        if isinstance(event, BuildingFounded):
            self.plots[record.id] = Plot(
                id=record.id, district=event.district, building=building, steps=(record,)
            )
        else:
            plot = self.plots[event.building]
            self.plots[plot.id] = Plot(
                id=plot.id, district=plot.district, building=building, steps=(*plot.steps, record)
            )
