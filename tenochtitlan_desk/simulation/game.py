"""One simulated game. The same rules, assumptions and seed give the same game, move for move."""

from collections.abc import Iterator

from tenochtitlan_desk.rules.building import points
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.district import District
from tenochtitlan_desk.simulation.moves import Move
from tenochtitlan_desk.simulation.yard import Yard


class SimulatedGame:
    def __init__(self, rules: Rules, assumptions: Assumptions, seed: int, number: int = 0) -> None:
        """`number` tells the games of one series apart, so that neighbouring seeds share none."""
        self.rules = rules
        self.yard = Yard(rules, assumptions, f"{seed}/{number}")
        self.districts = {
            colour: District(self.yard, colour, (rules.boys + 3 - index) // 4, assumptions.players[index])
            for index, colour in enumerate(COLOURS)
        }

    def play(self) -> "SimulatedGame":
        step = self.yard.step
        while step():
            pass
        return self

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
