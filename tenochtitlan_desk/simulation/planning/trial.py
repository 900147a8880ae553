"""Plays one set of rules until it has clearly failed, or has passed with room to spare."""

from math import ceil, sqrt

from msgspec.structs import replace

from tenochtitlan_desk.rules.settings import Rules, limits
from tenochtitlan_desk.simulation.advice import Fault, faults
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.planning.candidates import SHEET, WANTED_BUILDINGS
from tenochtitlan_desk.simulation.series import Series
from tenochtitlan_desk.simulation.slices import Work, slices
from tenochtitlan_desk.simulation.statistics import percentile, wilson
from tenochtitlan_desk.simulation.summary import Summary, summarise

MOST_GAMES = 100
_FEWEST_GAMES = 30
_FIRST_LOOK = 3

# Rules that only just pass on these games would fail on others.
_STRICTNESS = 1.2
_MOST_TIES = 0.18
_TIES_BY_CHANCE = 5
_FLOAT_RESERVE = 1.3
_FLOAT_STEP = 50


class Trial:
    def __init__(self, rules: Rules, assumptions: Assumptions, seed: int) -> None:
        self.series = Series(rules, assumptions, seed)
        size = rules.boys * rules.minutes / (SHEET.boys * SHEET.minutes)
        self.games = min(max(round(MOST_GAMES / size), _FEWEST_GAMES), MOST_GAMES)
        """A large game takes longer and varies less."""

    @property
    def effort(self) -> float:
        """The games played so far, counted so that a whole trial is `MOST_GAMES`."""
        return MOST_GAMES * self.series.games / self.games

    @property
    def progress(self) -> float:
        return self.series.games / self.games

    def play(self) -> Work[list[Fault]]:
        """No faults means passed."""
        series, found = self.series, list[Fault]()
        while not found and series.games < self.games:
            yield from slices([series], min(max(_FIRST_LOOK, series.games * 4 // 3), self.games))
            found = self._faults(summarise(series))
        return found

    @property
    def rules(self) -> Rules:
        """With the float that the games called for. A float changes nothing in how they go."""
        rules, floats = self.series.rules, self.series.floats
        needed = max(percentile(floats, 98), percentile(floats, 90) * _FLOAT_RESERVE)
        rounded = min(ceil(needed / _FLOAT_STEP) * _FLOAT_STEP, limits()["till_float"][1])
        return replace(rules, till_float=max(rules.till_float, rounded))

    def _faults(self, result: Summary) -> list[Fault]:
        over = result.games == self.games
        # Until the last game, chance is given the benefit of the doubt; after it, it counts against the rules.
        slack = {
            key: 0 if over else margin * (1 + 2 / result.games) for key, margin in result.margins.items()
        }
        hoped = replace(
            result,
            idle_share=result.idle_share - slack["idle_share"],
            empty_share=result.empty_share - slack["empty_share"],
            overflow_share=result.overflow_share - slack["overflow_share"],
            roof_share=result.roof_share + slack["roof_share"],
            long_wait_seconds=result.long_wait_seconds * (1 if over else 1 - 0.4 / sqrt(result.games)),
            first_tie_share=0,
        )
        found = list(faults(self.rules, hoped, _STRICTNESS))
        margin = result.margins["buildings_per_district"]
        if result.buildings_per_district + (-2 * margin if over else margin) < WANTED_BUILDINGS:
            found.append("little_built")
        ties = self.series.first_ties
        often = ties >= _TIES_BY_CHANCE and wilson(ties, result.games)[0] > _MOST_TIES
        if often or ties > _MOST_TIES * self.games:
            found.append("many_ties")
        return list(dict.fromkeys(found))
