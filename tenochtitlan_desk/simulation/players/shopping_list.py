"""A district's shopping list: the next few floors that it means to build."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct

from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules


class Idea(Struct, frozen=True):
    colours: tuple[Colour, ...]
    points_per_gold: float
    """What the children think that stones bring. A roof has to bring as much."""


class Project:
    """A building, from the idea to the roof."""

    def __init__(self, plot: int, idea: Idea) -> None:
        self.plot = plot
        self.colours = idea.colours
        self.points_per_gold = idea.points_per_gold
        self.building: Building | None = None
        self.planned = 0
        """Floors on the list, set aside or built."""
        self.set_aside = 0
        """Floors whose stones are together but not yet begun."""
        self.busy = False


class ShoppingList:
    def __init__(self, rules: Rules, choose: Callable[[], Idea]) -> None:
        self.projects: list[Project] = []
        self.unroofed: list[Project] = []
        """Those with stones or floors, and no roof, except those in `left_open`."""
        self.left_open: list[Project] = []
        """Finished, and not thought worth a roof while gold can still buy floors."""
        self.floors: deque[Project] = deque()
        self.needs = dict.fromkeys(COLOURS, 0)
        """The stones of all of `floors`."""
        self.choose = choose
        self._rules = rules
        self._current: Project | None = None

    def look_ahead(self, floors: int) -> None:
        """Makes the list this long."""
        while len(self.floors) > floors:
            dropped = self.floors.pop()
            self._count(dropped, -1)
            dropped.planned -= 1
            self._current = dropped
        while len(self.floors) < floors:
            if self._current is None or self._current.planned == self._rules.max_floors:
                self._current = Project(len(self.projects), self.choose())
                self.projects.append(self._current)
            self._current.planned += 1
            self.floors.append(self._current)
            self._count(self._current, 1)

    def give_up(self) -> None:
        """Leaves the building at the head of the list as high as it has got."""
        self.look_ahead(0)
        self._current = None

    def grows(self, project: Project) -> bool:
        """Whether more floors are meant to follow those set aside."""
        return project in self.floors or (
            project is self._current and project.planned < self._rules.max_floors
        )

    def lacking(self, bag: dict[Colour, int]) -> list[Colour]:
        """The colours that the next floor is waiting for."""
        return [colour for colour in self.floors[0].colours if bag[colour] < self._rules.layers]

    def set_aside(self, bag: dict[Colour, int]) -> None:
        """Takes the next floor's stones out of the bag."""
        project = self.floors.popleft()
        self._count(project, -1)
        project.set_aside += 1
        for colour in project.colours:
            bag[colour] -= self._rules.layers
        if project not in self.unroofed:
            self.unroofed.append(project)

    def _count(self, project: Project, floors: int) -> None:
        for colour in project.colours:
            self.needs[colour] += floors * self._rules.layers
