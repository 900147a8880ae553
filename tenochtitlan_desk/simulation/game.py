"""One simulated game. The same rules, assumptions and seed give the same game, move for move."""

from collections.abc import Iterator

from tenochtitlan_desk.rules.building import points
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.posts import players
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.moves import Move
from tenochtitlan_desk.simulation.players.district import District
from tenochtitlan_desk.simulation.yard import Yard

_STEPS_A_SLICE = 100


class SimulatedGame:
    def __init__(self, rules: Rules, assumptions: Assumptions, seed: int, number: int = 0) -> None:
        """`number` tells the games of one series apart, so that neighbouring seeds share none."""
        self.rules = rules
        self.yard = Yard(rules, assumptions, f"{seed}/{number}")
        children, seats = self._draw_children(), self.yard.shuffled(COLOURS)
        habits = dict(zip(COLOURS, assumptions.players, strict=True))
        # The lot decides who gets an odd child, and who moves first when two move at the same moment.
        seated = {
            colour: District(self.yard, colour, children[index :: len(seats)], habits[colour])
            for index, colour in enumerate(seats)
        }
        self.districts = {colour: seated[colour] for colour in COLOURS}

    def _draw_children(self) -> list[bool]:
        """For each child that plays, whether it hoards."""
        children = players(self.rules)
        hoarders, rest = divmod(children * self.yard.assumptions.hoard_percent, 100)
        hoarders += self.yard.happens(rest / 100)
        return self.yard.shuffled(child < hoarders for child in range(children))

    def play(self) -> "SimulatedGame":
        step = self.yard.step
        while step():
            pass
        return self

    def play_in_slices(self) -> Iterator[None]:
        """Pauses every millisecond or two."""
        while all(self.yard.step() for _ in range(_STEPS_A_SLICE)):
            yield

    def play_until(self, seconds: float) -> Iterator[Move]:
        """Gives each move as it happens. Between calls, someone else may change `yard.stocks`."""
        told = len(self.yard.moves)
        while self.yard.step(seconds):
            yield from self.yard.moves[told:]
            told = len(self.yard.moves)

    @property
    def over(self) -> bool:
        return self.yard.phase is Phase.ENDED

    @property
    def scores(self) -> dict[Colour, int]:
        return {
            colour: sum(points(self.rules, building) for building in district.buildings)
            for colour, district in self.districts.items()
        }
