"""Plays one set of rules with both kinds of children, until it has clearly failed or has passed with room to spare."""

from math import ceil, sqrt

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.settings import Rules, limits
from tenochtitlan_desk.simulation.advice import FEWEST_BUILDINGS, Fault, faults
from tenochtitlan_desk.simulation.assumptions import Assumptions, both_kinds
from tenochtitlan_desk.simulation.planning.candidates import SHEET, WANTED_BUILDINGS
from tenochtitlan_desk.simulation.series import Series
from tenochtitlan_desk.simulation.slices import Work, slices
from tenochtitlan_desk.simulation.statistics import percentile, wilson
from tenochtitlan_desk.simulation.summary import Summary, summarise

MOST_GAMES = 100
"""Of each kind of children."""
_FEWEST_GAMES = 30
_FIRST_LOOK = 3

_MOST_TIES = 0.18
_TIES_BY_CHANCE = 5
_FLOAT_RESERVE = 1.3
_FLOAT_STEP = 50


class Demands(Struct, frozen=True):
    """Rules that only just pass on these games would fail on others, so the warnings' limits are drawn tighter."""

    strictness: float
    buildings: int
    may_raise_float: bool


NEW_RULES = Demands(1.2, WANTED_BUILDINGS, may_raise_float=True)
PRINTED_RULES = Demands(1.1, FEWEST_BUILDINGS, may_raise_float=False)


def size_of(rules: Rules) -> float:
    """The rule sheet's game is 1."""
    return rules.boys * rules.minutes / (SHEET.boys * SHEET.minutes)


class Trial:
    def __init__(
        self, rules: Rules, assumptions: Assumptions, seed: int, demands: Demands = NEW_RULES
    ) -> None:
        self._rules, self._demands = rules, demands
        self._kinds = [Series(rules, kind, seed) for kind in both_kinds(assumptions)]
        self._games = min(max(round(MOST_GAMES / size_of(rules)), _FEWEST_GAMES), MOST_GAMES)
        """Of each kind. A large game takes longer and varies less."""

    @property
    def played(self) -> int:
        return sum(series.games for series in self._kinds)

    @property
    def progress(self) -> float:
        return self.played / len(self._kinds) / self._games

    @property
    def effort(self) -> float:
        """The games played so far, counted so that a whole trial is `MOST_GAMES`."""
        return MOST_GAMES * self.progress

    @property
    def results(self) -> list[Summary]:
        """In the order of `both_kinds`."""
        return [summarise(series) for series in self._kinds]

    def play(self) -> Work[list[Fault]]:
        """No faults means passed."""
        games, found = 0, list[Fault]()
        while not found and games < self._games:
            games = min(max(_FIRST_LOOK, games * 4 // 3), self._games)
            yield from slices(self._kinds, games)
            found = [fault for series in self._kinds for fault in self._faults(series)]
        return list(dict.fromkeys(found))

    def play_all(self) -> Work[list[Summary]]:
        yield from slices(self._kinds, self._games)
        return self.results

    @property
    def rules(self) -> Rules:
        """With the float that the games called for, if that may be raised. A float changes nothing in how they go."""
        if not self._demands.may_raise_float:
            return self._rules
        floats = [series.floats for series in self._kinds]
        needed = max(max(percentile(one, 98), percentile(one, 90) * _FLOAT_RESERVE) for one in floats)
        rounded = min(ceil(needed / _FLOAT_STEP) * _FLOAT_STEP, limits()["till_float"][1])
        return replace(self._rules, till_float=max(self._rules.till_float, rounded))

    def _faults(self, series: Series) -> list[Fault]:
        result = summarise(series)
        over = result.games == self._games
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
            usual_till_float=result.usual_till_float if over else percentile(series.floats, 50),
            first_tie_share=0,
        )
        found = list(faults(self.rules, hoped, self._demands.strictness))
        margin = result.margins["buildings_per_district"]
        if result.buildings_per_district + (-2 * margin if over else margin) < self._demands.buildings:
            found.append("little_built")
        ties = series.first_ties
        often = ties >= _TIES_BY_CHANCE and wilson(ties, result.games)[0] > _MOST_TIES
        if often or ties > _MOST_TIES * self._games:
            found.append("many_ties")
        return found
