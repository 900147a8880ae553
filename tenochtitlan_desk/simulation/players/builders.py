"""A district's work on the building site: floors for which the stones are together, and roofs."""

from tenochtitlan_desk.rules import building as site
from tenochtitlan_desk.rules.phases import Phase, allows
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.assumptions import RoofHabit
from tenochtitlan_desk.simulation.players.holdings import Holdings
from tenochtitlan_desk.simulation.players.shopping_list import Project, ShoppingList
from tenochtitlan_desk.simulation.players.worth import roof_points
from tenochtitlan_desk.simulation.yard import Job, Yard

_ROOFS_FROM: dict[RoofHabit, Phase] = {
    "at_once": Phase.RUNNING,
    "after_horn": Phase.HORN,
    "after_stop": Phase.BUILD_STOP,
}


class Builders:
    def __init__(self, yard: Yard, holdings: Holdings, shopping: ShoppingList) -> None:
        self._yard, self._holdings, self._shopping = yard, holdings, shopping
        self._free = yard.assumptions.builders
        self._roofs_from = _ROOFS_FROM[yard.assumptions.roofs]

    def next_job(self) -> Job | None:
        if not self._free:
            return None
        if allows(self._yard.phase, "begin_floor"):
            for project in self._shopping.unroofed:
                if project.set_aside and not project.busy:
                    return self._set_out(project, self._build(project))
        if (due := self._roof_due()) and self._holdings.gold >= due[1]:
            self._holdings.hand_out(self._holdings.colour, 0, due[1])
            return self._set_out(due[0], self._roof(*due))
        return None

    @property
    def savings(self) -> int:
        """The gold to keep back for the next roof."""
        return due[1] if (due := self._roof_due()) else 0

    def _roof_due(self) -> tuple[Project, int] | None:
        """Of the buildings that will get no more floors, the one whose roof brings most, with its price."""
        rules, shopping = self._yard.rules, self._shopping
        if self._yard.phase < self._roofs_from:
            return None
        floors_allowed = allows(self._yard.phase, "begin_floor")
        if not floors_allowed:  # Gold scores nothing, so now any roof that brings a point is worth it.
            shopping.unroofed += shopping.left_open
            shopping.left_open.clear()
        best, most = None, 0
        for project in shopping.unroofed.copy():
            if not (building := project.building) or project.busy:
                continue
            if floors_allowed and (project.set_aside or shopping.grows(project)):
                continue
            gain, price = (
                roof_points(rules, building.kind, building.floors),
                site.roof_price(rules, building.kind),
            )
            if floors_allowed and gain <= project.points_per_gold * price:
                shopping.unroofed.remove(project)
                shopping.left_open.append(project)
            elif gain > most:
                best, most = (project, price), gain
        return best

    def _set_out(self, project: Project, work: Job) -> Job:
        self._free -= 1
        project.busy = True
        return self._visit(project, work)

    def _visit(self, project: Project, work: Job) -> Job:
        yield self._yard.walk()
        yield from work
        project.busy = False
        self._free += 1
        yield self._yard.walk()

    def _build(self, project: Project) -> Job:
        yard, assumed, district = self._yard, self._yard.assumptions, self._holdings.colour
        while project.set_aside and allows(yard.phase, "begin_floor"):
            project.set_aside -= 1
            if project.building is None:
                project.building = site.found(project.colours)
                yard.moves.append(
                    moves.Founded(at=yard.now, district=district, plot=project.plot, colours=project.colours)
                )
            else:
                project.building = site.begin_floor(yard.rules, project.building)
                yard.moves.append(moves.BeganFloor(yard.now, district, project.plot))
            stones = site.floor_stones(yard.rules, project.building.kind)
            yield yard.about(assumed.floor_seconds + stones * assumed.floor_stone_seconds)
            project.building = site.finish_floor(project.building)
            yard.moves.append(moves.FinishedFloor(yard.now, district, project.plot))

    def _roof(self, project: Project, price: int) -> Job:
        yard = self._yard
        yield yard.about(yard.assumptions.roof_seconds)
        assert project.building
        project.building = site.set_roof(project.building)
        self._shopping.unroofed.remove(project)
        self._holdings.carried_gold -= price
        yard.roof_till += price
        yard.moves.append(moves.Roofed(yard.now, self._holdings.colour, project.plot))
