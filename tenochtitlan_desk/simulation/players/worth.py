"""Points against gold. A building is given by the rates of its colours, and taken at its full height."""

from collections.abc import Sequence

from tenochtitlan_desk.rules.building import KINDS, Building, Kind, points, roof_price
from tenochtitlan_desk.rules.settings import Rules


def scores(rules: Rules, kind: Kind) -> bool:
    return points(rules, Building(kind, rules.max_floors, roof=True)) > 0


def roof_points(rules: Rules, kind: Kind, floors: int) -> int:
    return points(rules, Building(kind, floors, roof=True)) - points(rules, Building(kind, floors))


def bare_return(rules: Rules, rates: Sequence[int]) -> float:
    """Points per gold without a roof."""
    return points(rules, Building(KINDS[len(rates) - 2], rules.max_floors)) / _stone_gold(rules, rates)


def best_return(rules: Rules, rates: Sequence[int]) -> float:
    """Points per gold with a roof or without, whichever is more."""
    kind = KINDS[len(rates) - 2]
    roofed = points(rules, Building(kind, rules.max_floors, roof=True))
    return max(bare_return(rules, rates), roofed / (_stone_gold(rules, rates) + roof_price(rules, kind)))


def _stone_gold(rules: Rules, rates: Sequence[int]) -> int:
    return sum(rates) * rules.layers * rules.max_floors
