"""Fits a printed plan to those who came, with nothing that needs a printer.

Say the kit is for 31 children and seven people, and 27 and six have come. Pay, slips, prices and buildings stay as
printed. The exchanges stay too, so the bases go to the children. If those rules play well, that is the answer. If not,
the other ways to share the gutters are tried, and then another lap or length, the smallest change first.
"""

from collections.abc import Iterator, Sequence
from math import log

from msgspec import Struct
from msgspec.structs import asdict, replace

from tenochtitlan_desk.rules.posts import on_device, players, split_gutters, staffed
from tenochtitlan_desk.rules.settings import COLOURS, Exchange, Rules, checked_rules
from tenochtitlan_desk.simulation.advice import Fault
from tenochtitlan_desk.simulation.planning.planner import Plan, Search
from tenochtitlan_desk.simulation.planning.trial import PRINTED_RULES
from tenochtitlan_desk.simulation.planning.wish import RANGES, Wish
from tenochtitlan_desk.simulation.slices import Work

_GAMES_IN_ALL = 600
_LONGER_LAPS = (1.15, 1.3, 1.5, 1.75, 2, 2.5, 3, 4)
_SHORTER_GAMES = (0.9, 0.8, 0.7, 0.6)
_LONGER_GAMES = (1.15, 1.3, 1.5)
_HARDSHIP = {"lap_seconds": 1, "minutes": 4}
"""The length of the game is part of the camp's day, so the lap gives way first."""
_TOO_THIN: set[Fault] = {"little_built", "many_ties", "gutters_empty"}
_TOO_BUSY: set[Fault] = {"long_queues", "boys_idle", "gutters_overflow", "gutters_empty", "float_too_small"}


class Spoilt(Struct, frozen=True):
    """The printed rules do not play well with those who came."""

    as_asked: Plan
    faults: list[Fault]
    remedy: Plan | None
    """With another lap or length, if one will do."""


class RollCall(Search):
    def __init__(self, printed: Rules, wish: Wish, seed: int) -> None:
        """A game that is too short for the printed signals is refused."""
        super().__init__(seed, PRINTED_RULES)
        self._printed, self._wish = printed, wish
        self.first_choice = checked_rules(asdict(self._ways(wish)[0]))

    def fit(self) -> Work[Plan | Spoilt]:
        """If everybody came there is nothing to fit, even to rules with warnings: the leader has chosen them."""
        if self.first_choice == staffed(self._printed):
            return (yield from self.play(self.first_choice, self._wish))
        found = yield from self._post(self._wish)
        if isinstance(found, Plan):
            return found
        for other in self._remedies(found.faults):
            if self._effort < _GAMES_IN_ALL and isinstance(remedy := (yield from self._post(other)), Plan):
                return replace(found, remedy=remedy)
        return found

    def _post(self, wish: Wish) -> Work[Plan | Spoilt]:
        """Other posts cure long queues if there are more exchanges, and a thin game if more children get to play."""
        failed: list[Spoilt] = []
        for rules in self._ways(wish):
            if not all(_may_cure(one, rules) for one in failed):
                continue
            trial, faults = yield from self._try(rules, wish)
            plan = Plan(wish, rules, trial.results)
            if not faults:
                return plan
            failed.append(Spoilt(plan, faults, None))
        return min(failed, key=lambda one: len(one.faults))

    def _ways(self, wish: Wish) -> list[Rules]:
        """To post the people: as printed, at the printed exchanges, and then at other exchanges, the most first."""
        printed = (
            self._printed if wish.device == self._printed.device else on_device(self._printed, wish.device)
        )
        lap = round(wish.assumptions.lap_seconds)
        today = replace(staffed(printed), boys=wish.children, minutes=wish.minutes, lap_seconds=lap)
        people = wish.people or today.people or 0
        layouts = [
            today.exchanges,
            tuple(replace(one, people=1) for one in today.exchanges),
            *(_shared_anew(today.exchanges, count) for count in range(len(COLOURS), 0, -1)),
        ]
        unposted = replace(today, people=people, base_helpers=None, site_helpers=None, roof_helpers=None)
        unchanged = [today] if people == today.people else []
        return unchanged + [
            staffed(replace(unposted, exchanges=layout))
            for layout in dict.fromkeys(layouts)
            if sum(one.people for one in layout) < people
        ]

    def _remedies(self, faults: Sequence[Fault]) -> Iterator[Wish]:
        """Laps in quarters of a minute and lengths in steps of five, by how far they are from the wish."""
        wish, printed = self._wish, self._printed
        lap = wish.assumptions.lap_seconds
        changes: set[tuple[str, int]] = {("lap_seconds", printed.lap_seconds), ("minutes", printed.minutes)}
        if _TOO_BUSY.intersection(faults):
            changes |= {("lap_seconds", round(lap * factor / 15) * 15) for factor in _LONGER_LAPS}
        factors = (
            _SHORTER_GAMES
            if "boys_idle" in faults
            else _LONGER_GAMES
            if _TOO_THIN.intersection(faults)
            else ()
        )
        changes |= {("minutes", round(wish.minutes * factor / 5) * 5) for factor in factors}
        allowed = [
            (abs(log(value / (wish.value(key) or 1))) * _HARDSHIP[key], key, value)
            for key, value in changes
            if RANGES[key][0] <= value <= RANGES[key][1]
            and (key != "minutes" or value > printed.horn_minutes)
        ]
        return (wish.with_value(key, value) for distance, key, value in sorted(allowed) if distance)


def _may_cure(failed: Spoilt, other: Rules) -> bool:
    rules = failed.as_asked.rules
    if "long_queues" in failed.faults:
        return len(other.exchanges) > len(rules.exchanges)
    return players(other) != players(rules)


def _shared_anew(printed: Sequence[Exchange], count: int) -> tuple[Exchange, ...]:
    """Each new exchange takes over a device of its gutters, paper last. There is only one laptop."""
    shared: list[Exchange] = []
    for new in split_gutters(count):
        devices = [old.device for old in printed if set(old.gutters) & set(new.gutters)]
        free = [one for one in devices if one != "laptop" or all(other.device != one for other in shared)]
        shared.append(replace(new, device=next((one for one in free if one != "paper"), "paper")))
    return tuple(shared)
