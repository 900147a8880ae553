import gc
import tracemalloc
from collections import Counter

import pytest

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.recorder import journal_of
from tenochtitlan_desk.simulation.series import Series
from tenochtitlan_desk.simulation.statistics import Mean, percentile, wilson
from tenochtitlan_desk.simulation.summary import summarise


def summary(rules, games=3, **assumed):
    series = Series(rules, Assumptions(**assumed), 1)
    for _ in range(games):
        series.play_one()
    return summarise(series)


def test_gutters_that_nobody_can_fill_are_empty_all_the_time_and_everybody_ties():
    result = summary(Rules(start_stock=0, start_stones=0, row_stones=0))
    assert (result.empty_share, result.trades_per_game, result.roof_share, result.tie_share) == (1, 0, 0, 1)
    assert set(result.rates) == {(16, 16, 16)}


def test_with_all_slips_used_a_colour_needs_509_bricks_and_the_bases_1336_gold():
    result = summary(Rules(), games=1, lap_seconds=60)
    assert (result.bricks_per_colour, result.coins) == (38 + 3 + 468, 400 + 4 * 234)


def test_time_empty_and_the_float_are_those_that_the_games_journal_shows():
    series = Series(Rules(start_gold=60, start_stock=6, row_stones=4, minutes=30), Assumptions(), 1)
    entries = journal_of(series.play_one())
    with Desk.in_memory() as desk:
        desk.merge(entries, {"game": entries[0].game})
        empty_seconds = lowest_till = 0
        for colour in COLOURS:
            history, till = stock_history(desk.game, colour), 0
            for second in range(1800):
                empty_seconds += [stock for at, stock in history if at <= second * 1000][-1] == 0
            for trade in desk.game.gutters[colour].trades():
                till += trade.event.gold if trade.event.side == "buy" else -trade.event.gold
                lowest_till = min(lowest_till, till)
    result = summarise(series)
    assert min(empty_seconds, -lowest_till) > 20
    assert result.empty_share == pytest.approx(empty_seconds / 7200, abs=0.002)
    assert result.till_float == -lowest_till


@pytest.mark.parametrize(
    ("rules", "assumed", "code"),
    [
        (Rules(boys=8, minutes=30), {}, "little_built"),
        (Rules(boys=100), {}, "boys_idle"),
        (Rules(), {"trade_seconds": 30}, "long_queues"),
        (Rules(start_gold=600), {}, "gutters_empty"),
        (Rules(row_stones=6), {}, "gutters_overflow"),
        (Rules(till_float=50), {}, "float_too_small"),
        (Rules(minutes=12), {}, "many_ties"),
    ],
)
def test_a_setting_that_spoils_the_game_is_warned_about(rules, assumed, code):
    assert code in [advice.code for advice in advise(rules, summary(rules, **assumed))]


def test_the_rule_sheets_own_setting_draws_no_warning():
    assert advise(Rules(), summary(Rules(), games=12)) == []


def test_memory_does_not_grow_with_the_number_of_games():
    series = Series(Rules(boys=8, minutes=15), Assumptions(), 1)

    def held_after(games):
        for _ in range(games):
            series.play_one()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        early, late = held_after(50), held_after(100)
    finally:
        tracemalloc.stop()
    assert late - early < 100 * 50


def test_intervals_and_percentiles_match_worked_examples():
    mean = Mean()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        mean.add(value)
    assert (mean.value, mean.margin) == pytest.approx((5, 1.96 * (32 / 7 / 8) ** 0.5))
    assert wilson(0, 1000) == pytest.approx((0, 0.00383), abs=1e-5)
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert [percentile(Counter(range(1, 21)), percent) for percent in (5, 50, 95, 96)] == [1, 10, 19, 20]
