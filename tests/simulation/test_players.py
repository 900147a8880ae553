"""The simulated children treat all colours alike, weigh points against gold, and are not perfect."""

import pytest

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.advice import advise
from tests.support.simulated import assumed, summary_of

NO_ROOF_BONUS = Rules(house_roof_bonus=0, villa_roof_bonus=0, palace_roof_bonus=0, minutes=45)
CHANCE_ONCE_IN_1000 = {2: 13.8, 3: 16.3}
"""Chi-squared, by degrees of freedom."""


def unevenness(wins):
    mean = sum(wins) / len(wins)
    return sum((won - mean) ** 2 / mean for won in wins)


@pytest.mark.parametrize("players", ["value", "thumb", "palaces", "wait:8", "stockpile:8"])
def test_no_colour_wins_more_often_even_with_an_odd_child(players):
    result = summary_of(Rules(boys=17, minutes=30, layers=2), 160, assumed(f"players={players}"))
    wins = [district.win_share * 160 for district in result.districts.values()]
    assert sum(wins) < 2 * 160
    assert unevenness(wins) < CHANCE_ONCE_IN_1000[3]


def test_beside_a_district_that_waits_the_other_three_are_equal():
    result = summary_of(
        Rules(boys=16, minutes=35, layers=2), 150, assumed("players=wait:25,thumb,thumb,thumb")
    )
    waiting, *others = (district.win_share * 150 for district in result.districts.values())
    assert waiting < min(others) / 4
    assert unevenness(others) < CHANCE_ONCE_IN_1000[2]


@pytest.mark.parametrize("players", ["value", "thumb", "palaces"])
def test_nobody_pays_for_a_roof_that_brings_no_points(players):
    assert summary_of(NO_ROOF_BONUS, 2, assumed(f"players={players}")).roof_share == 0


@pytest.mark.parametrize("players", ["value", "thumb"])
def test_nobody_builds_a_palace_that_brings_no_points(players):
    result = summary_of(
        Rules(palace_points=0, palace_roof_bonus=0, minutes=45), 2, assumed(f"players={players}")
    )
    assert result.building_mix["palace"] == 0
    assert result.buildings_per_district > 3


def test_the_dearer_roofs_are_the_fewer_are_set():
    cheap, fair, dear = (
        summary_of(Rules(roof_stone_price=gold, minutes=60), 3).roof_share for gold in (5, 11, 30)
    )
    assert cheap > 0.85 > fair > 0.2 > dear


def test_hoarders_cost_points_and_leave_stones_over():
    none, many = (summary_of(Rules(minutes=45), 4, assumed(f"hoard_percent={share}")) for share in (0, 60))
    assert many.score < 0.85 * none.score
    assert many.stones_left > summary_of(Rules(minutes=45), 4).stones_left > none.stones_left


def test_children_who_misjudge_build_fewer_of_the_best_kind():
    exact, rough = (summary_of(Rules(minutes=45), 4, assumed(f"misjudge_percent={off}")) for off in (0, 80))
    assert rough.building_mix["palace"] < exact.building_mix["palace"] - 0.1


@pytest.mark.parametrize(
    ("rules", "words", "causes"),
    [
        (Rules(roof_stone_price=30, minutes=60), "", {"roofs_too_dear": "roof_price"}),
        (NO_ROOF_BONUS, "", {"roofs_too_dear": "no_roof_points"}),
        (Rules(boys=12, minutes=45), "", {"little_built": "thin_game"}),
        (Rules(slips=2), "", {"little_built": "slips_used_up", "boys_idle": "slips_used_up"}),
        (Rules(slips=4, slip_rows=40, minutes=45), "", {"boys_idle": "no_slip_free"}),
        (Rules(minutes=45), "floor_seconds=600 builders=1", {"little_built": "stones_unused"}),
    ],
)
def test_a_warning_names_the_cause(rules, words, causes):
    found = {advice.code: advice.cause for advice in advise(rules, summary_of(rules, 3, assumed(words)))}
    assert found.items() >= causes.items()


@pytest.mark.parametrize(("rules", "words"), [(Rules(), "roofs=after_stop"), (Rules(boys=120, slips=60), "")])
def test_roofs_left_off_by_habit_or_in_a_glut_are_not_called_too_dear(rules, words):
    result = summary_of(rules, 2, assumed(words))
    assert result.roof_share < 1 / 3
    assert "roofs_too_dear" not in [advice.code for advice in advise(rules, result)]


def test_a_tie_for_last_place_is_no_tie_for_first():
    rules = Rules(minutes=30)
    result = summary_of(rules, 4, assumed("players=value,wait:99,wait:99,wait:99"))
    assert (result.tie_share, result.first_tie_share) == (1, 0)
    assert "many_ties" not in [advice.code for advice in advise(rules, result)]
