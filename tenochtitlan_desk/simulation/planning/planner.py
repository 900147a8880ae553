"""Tries rules from the nearest to the sheet's outwards, and if none will do, wishes from the nearest outwards."""

from heapq import heapify, heappop, heappush
from itertools import count
from math import ceil, log

from msgspec import Struct, json
from msgspec.structs import replace

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.advice import Fault
from tenochtitlan_desk.simulation.planning.candidates import SHEET, candidates, distance, repairs
from tenochtitlan_desk.simulation.planning.lessons import Lessons, Obstacle
from tenochtitlan_desk.simulation.planning.staffing import staffings, with_more_hands
from tenochtitlan_desk.simulation.planning.trial import NEW_RULES, Demands, Trial, size_of
from tenochtitlan_desk.simulation.planning.wish import RANGES, Wish
from tenochtitlan_desk.simulation.slices import Work
from tenochtitlan_desk.simulation.summary import Summary

# No trial begins after so many games of each kind of children. One takes 100 at most.
_GAMES_FOR_THE_WISH = 300
_GAMES_FOR_ANOTHER_WISH = 80
_GAMES_WHILE_NARROWING = 450
_GAMES_IN_ALL = 900
_BAR_A_TRIAL = 0.7
"""Nobody knows how many trials it will take, so each fills this share of what is left of the progress bar."""

_FIRST_STEP: dict[Obstacle, float] = {"few_bricks": 1.08, "thin_game": 1.15, "crowded": 1.15}
"""Each further step round the same obstacle is longer."""
_FINE_STEP = 1.03

_WAYS_ROUND: dict[Obstacle, tuple[tuple[str, int, float], ...]] = {
    "few_bricks": (("bricks", 1, 1), ("minutes", -1, 1.2), ("lap_seconds", 1, 1.5)),
    "thin_game": (("minutes", 1, 1), ("lap_seconds", -1, 2), ("children", 1, 8)),
    "crowded": (("lap_seconds", 1, 1), ("children", -1, 4)),
}
"""What to change in a wish, up or down, and how hard that is for a leader."""
_EASE_OF_A_SHORT_LAP = 5
"""A short lap can be run twice, whereas a long one may be all that the yard has room for."""


class Plan(Struct, frozen=True):
    wish: Wish
    rules: Rules
    results: list[Summary]
    """One for each kind of children, the assumed ones first."""

    @property
    def buildings(self) -> int:
        """About how many a district finishes."""
        return round(self.results[0].buildings_per_district)


class Unmet(Struct, frozen=True):
    obstacle: Obstacle
    nearest: Plan | None
    """For the nearest wish that could be met."""


class Search:
    """Trials, each played once. Effort is counted in games, so the same seed gives the same answer on any machine."""

    def __init__(self, seed: int, demands: Demands = NEW_RULES) -> None:
        self._seed, self._demands = seed, demands
        self._trial: Trial | None = None
        self._tried: dict[bytes, tuple[Trial, list[Fault]]] = {}
        self._effort = 0.0
        self._bar_left = 1.0

    @property
    def games(self) -> int:
        """Of the trials that are over."""
        return sum(trial.played for trial, _ in self._tried.values())

    @property
    def progress(self) -> float:
        """From 0 towards 1. It never goes back."""
        done = self._trial.progress if self._trial else 0
        return 1 - self._bar_left * (1 - _BAR_A_TRIAL * done)

    def play(self, rules: Rules, wish: Wish) -> Work[Plan]:
        """For rules that stand whatever their faults."""
        self._trial = Trial(rules, wish.assumptions, self._seed, self._demands)
        return Plan(wish, rules, (yield from self._trial.play_all()))

    def _try(self, rules: Rules, wish: Wish) -> Work[tuple[Trial, list[Fault]]]:
        if (setting := json.encode([rules, wish.assumptions])) not in self._tried:
            trial = self._trial = Trial(rules, wish.assumptions, self._seed, self._demands)
            self._tried[setting] = trial, (yield from trial.play())
            self._effort += trial.effort
            self._bar_left, self._trial = 1 - self.progress, None
        return self._tried[setting]


class Planner(Search):
    def __init__(self, wish: Wish, seed: int) -> None:
        super().__init__(seed)
        self._wish = wish

    def plan(self) -> Work[Plan | Unmet]:
        first = found = yield from self._search(self._wish, _GAMES_FOR_THE_WISH)
        if isinstance(first, Plan):
            return first
        failed = wish = self._wish
        steps = dict(_FIRST_STEP)
        while not isinstance(found, Plan):
            # A shorter game needs fewer bricks, but it cures no ties.
            tied = any("many_ties" in faults for _, faults in self._tried.values())
            if found == "few_people":
                # Too few people fail early and say nothing of the rest, so the wish is searched as if it were new.
                nearer, games = with_more_hands(wish), _GAMES_FOR_THE_WISH
            else:
                games = _GAMES_FOR_ANOTHER_WISH
                nearer = yield from _moved(wish, found, steps[found], may_shorten=not tied)
                steps[found] **= 1.6
            if nearer is None or self._effort >= _GAMES_IN_ALL:
                return Unmet(first, None)
            failed, wish = wish, nearer
            found = yield from self._search(wish, games)
        return Unmet(first, (yield from self._narrow(failed, found)))

    def _narrow(self, failed: Wish, plan: Plan) -> Work[Plan]:
        """Halves the gap between a wish that failed and one that was met, which differ in one figure."""
        key = next((key for key in RANGES if failed.value(key) != plan.wish.value(key)), "people")
        unit = 1 if key in ("bricks", "children") else 5
        games = min(
            _GAMES_WHILE_NARROWING / min(size_of(plan.rules), 1), _GAMES_IN_ALL
        )  # Small games are quick.
        while key != "people" and self._effort < games:
            ends = [wish.value(key) or 0 for wish in (failed, plan.wish)]
            middle = round(sum(ends) / 2 / unit) * unit
            if not min(ends) < middle < max(ends):
                break
            between = failed.with_value(key, middle)
            found = yield from self._search(between, _GAMES_FOR_ANOTHER_WISH)
            failed, plan = (failed, found) if isinstance(found, Plan) else (between, plan)
        return plan

    def _search(self, wish: Wish, games: float) -> Work[Plan | Obstacle]:
        """Known trials count towards `games` too, so a wish that is met here is met when it is asked for anew."""
        tickets = count()
        drawbacks = {group.exchanges: drawback for drawback, group in staffings(wish)}

        def queued(rules: Rules) -> tuple[float, int, Rules]:
            return distance(rules) + drawbacks[rules.exchanges], next(tickets), rules

        queue = list(map(queued, candidates(wish)))
        heapify(queue)
        lessons = Lessons(wish)
        yield
        while queue and games > 0 and self._effort < _GAMES_IN_ALL:
            rules = heappop(queue)[2]
            if lessons.rule_out(rules):
                continue
            trial, faults = yield from self._try(rules, wish)
            games -= trial.effort
            if not faults:
                return Plan(wish, trial.rules, trial.results)
            lessons.note(rules, min(result.buildings_per_district for result in trial.results), faults)
            if "long_queues" not in faults and "boys_idle" not in faults:
                for near in repairs(rules, wish, faults):
                    heappush(queue, queued(near))
        return lessons.obstacle()


def _moved(wish: Wish, obstacle: Obstacle, step: float, *, may_shorten: bool) -> Work[Wish | None]:
    """The wish with one figure changed by the factor `step` at least, and as little as gives rules to try."""
    options: list[tuple[float, Wish]] = []
    for key, direction, hardship in _WAYS_ROUND[obstacle]:
        if (key, direction) == ("minutes", -1) and not may_shorten:
            continue
        low, high = RANGES[key]
        value, factor, last = max(wish.value(key) or 0, 1), step, None
        if (key, direction) == ("lap_seconds", 1) and value < SHEET.lap_seconds:
            hardship /= _EASE_OF_A_SHORT_LAP
        while last not in (low, high) and not (
            options and hardship * log(factor) > min(o[0] for o in options)
        ):
            moved = min(max(_round(value * factor**direction, direction), low), high)
            if moved != last and moved != value:
                other = wish.with_value(key, moved)
                # A thin game may lack bricks as well. That is the next obstacle, and not this one.
                if any(candidates(other if obstacle == "few_bricks" else replace(other, bricks=None))):
                    options.append((hardship * abs(log(moved / value)), other))
                    break
                yield
            last, factor = moved, factor * _FINE_STEP
    return min(options, key=lambda option: option[0])[1] if options else None


def _round(value: float, direction: int) -> int:
    """Further in the same direction, to a figure that a person would name."""
    unit = 1 if value < 20 else 5 if value < 200 else 10
    return direction * ceil(direction * value / unit) * unit
