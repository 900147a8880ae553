"""What failed trials say about rules that have not been tried, and about the wish."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.posts import players
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.advice import Fault
from tenochtitlan_desk.simulation.planning.candidates import SHEET, WANTED_BUILDINGS, candidates, enough_slips
from tenochtitlan_desk.simulation.planning.staffing import staffings, with_more_hands
from tenochtitlan_desk.simulation.planning.wish import Wish

Obstacle = Literal["few_bricks", "thin_game", "crowded", "few_people"]

_FEW_MORE_ROWS = 1.03


class _Failure(Struct, frozen=True):
    rules: Rules
    buildings: float
    faults: Sequence[Fault]

    def dooms(self, other: Rules) -> bool:
        """Whether `other` would fail in the same way."""
        rules, faults = self.rules, self.faults
        if other.exchanges != rules.exchanges and (
            "long_queues" in faults or players(other) != players(rules)
        ):
            return False
        if "long_queues" in faults and other.row_stones >= rules.row_stones and other.layers <= rules.layers:
            return True
        if "boys_idle" in faults:
            no_more = other.most_rows <= rules.most_rows * _FEW_MORE_ROWS and other.slips <= rules.slips + 1
            return no_more and other.row_stones <= rules.row_stones
        if "gutters_empty" in faults and other.row_stones == rules.row_stones:
            no_less_gold = other.start_gold >= rules.start_gold and other.row_gold >= rules.row_gold
            if (
                no_less_gold
                and other.zone_size <= rules.zone_size
                and other.roof_stone_price <= rules.roof_stone_price
            ):
                return True
        if (other.layers, other.max_floors) != (rules.layers, rules.max_floors):
            return False
        if "roofs_too_dear" in faults and other.roof_stone_price >= rules.roof_stone_price:
            return True
        if "little_built" in faults:  # Buildings grow no faster than the stones.
            built = other.row_stones / rules.row_stones * self.buildings
            if built < WANTED_BUILDINGS and other.roof_stone_price == rules.roof_stone_price:
                return True
        return replace(other, slips=rules.slips, slip_rows=rules.slip_rows) == rules


class Lessons:
    def __init__(self, wish: Wish) -> None:
        self._wish = wish
        self._failures: list[_Failure] = []

    def note(self, rules: Rules, buildings: float, faults: Sequence[Fault]) -> None:
        self._failures.append(_Failure(rules, buildings, faults))

    def rule_out(self, rules: Rules) -> bool:
        return any(failure.dooms(rules) for failure in self._failures)

    def obstacle(self) -> Obstacle:
        wish = self._wish
        fastest = staffings(wish)[-1][1].exchanges
        queues = [
            f.rules for f in self._failures if "long_queues" in f.faults and f.rules.exchanges == fastest
        ]
        if queues and with_more_hands(wish):
            return "few_people"
        if any((rules.row_stones, rules.layers) == (1, SHEET.layers) for rules in queues):
            return "crowded"
        if wish.bricks is not None:
            hopeful = (rules for rules in candidates(replace(wish, bricks=None)) if not self.rule_out(rules))
            if min((enough_slips(rules, wish).most_bricks for rules in hopeful), default=0) > wish.bricks:
                return "few_bricks"
        too_much = any(failure.buildings > 2 * WANTED_BUILDINGS for failure in self._failures[:1])
        return "crowded" if too_much else "thin_game"
