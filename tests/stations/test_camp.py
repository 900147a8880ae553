from collections import Counter

import pytest

from tests.stations.random_camps.play import play

CHECKS = ("once", "totals", "tick", "list", "declared", "stop", "signal", "price", "change", "winner")


@pytest.mark.parametrize("first", range(0, 40, 20))
def test_the_eight_rules_hold_in_random_camps(first, folder, node):
    checked = sum((play(seed, folder / str(seed), node) for seed in range(first, first + 20)), Counter())
    assert min(checked[rule] for rule in CHECKS) > 0, checked
