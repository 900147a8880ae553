import pytest

from tests.stations.script import CASES, play


@pytest.mark.parametrize("case", CASES)
def test_on_a_tablet(case, folder):
    play(case, folder)
