from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.assumptions import Assumptions, Player
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.players.district import choose_colours
from tests.support.simulated import any_assumptions, any_rules


def played(seed=1, rules=None, **assumed):
    return SimulatedGame(rules or Rules(), Assumptions(**assumed), seed).play()


def of_kind(game, kind):
    return [move for move in game.yard.moves if isinstance(move, kind)]


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    assert played(7).yard.moves == played(7).yard.moves != played(8).yard.moves


def test_a_game_played_minute_by_minute_is_the_game_played_at_once():
    game = SimulatedGame(Rules(), Assumptions(), 3)
    told = [move for minute in range(1, 92) for move in game.play_until(minute * 60)]
    assert game.over
    assert told == played(3).yard.moves


@settings(derandomize=True, max_examples=60, deadline=None)
@given(any_rules, any_assumptions, st.integers())
def test_each_stone_and_each_gold_is_accounted_for(rules, assumptions, seed):
    game = SimulatedGame(rules, assumptions, seed).play()
    districts = game.districts.values()
    rows = Counter(move.district for move in of_kind(game, moves.RanLap))
    for colour in COLOURS:
        places = [game.yard.stocks[colour]]
        for district in districts:
            places += [district.holdings.bag[colour], district.holdings.carried[colour]]
            places += [p.set_aside * rules.layers for p in district.shopping.projects if colour in p.colours]
            places += [(b.floors + b.begun) * rules.layers for b in district.buildings if colour in b.colours]
        places.append(game.districts[colour].holdings.hoard)
        assert min(places) >= 0
        assert sum(places) == rules.start_stock + rules.start_stones + rows[colour] * rules.row_stones
    purses = [gold for d in districts for gold in (d.holdings.gold, d.holdings.carried_gold)]
    assert min(purses) >= 0
    handed_out = 4 * rules.start_gold + rows.total() * rules.row_gold
    assert sum(purses) + sum(game.yard.tills.values()) + game.yard.roof_till == handed_out


def test_the_signals_stop_rows_at_minute_80_new_floors_at_87_and_everything_at_90():
    game = played()
    assert 79 * 60 < of_kind(game, moves.RanLap)[-1].at < 80 * 60
    assert 80 * 60 < of_kind(game, moves.Founded | moves.BeganFloor)[-1].at < 87 * 60
    assert 87 * 60 < game.yard.moves[-1].at < 90 * 60


def test_fast_runners_use_up_their_13_slips_and_234_rows():
    game = played(lap_seconds=60)
    assert Counter(move.district for move in of_kind(game, moves.TookSlip)) == dict.fromkeys(COLOURS, 13)
    assert Counter(move.district for move in of_kind(game, moves.RanLap)) == dict.fromkeys(COLOURS, 234)


def test_a_stand_serves_one_child_at_a_time():
    game = played(trade_seconds=30, trade_stone_seconds=0, scatter_percent=0)
    times = [trade.at for trade in of_kind(game, moves.Traded) if trade.colour == "green"]
    assert min(later - earlier for earlier, later in pairwise(times)) == pytest.approx(30)


@pytest.mark.parametrize("stockpiles", [False, True])
def test_a_district_that_waits_builds_nothing_before_its_minute(stockpiles):
    game = played(players=(Player(wait_minutes=25, stockpiles=stockpiles), Player(), Player(), Player()))
    first_floor, first_trade = (
        next(move.at for move in of_kind(game, kind) if move.district == "blue")
        for kind in (moves.Founded, moves.Traded)
    )
    assert 25 * 60 < first_floor < 30 * 60
    assert (first_trade < 25 * 60) == stockpiles


def test_districts_that_leave_roofs_until_the_horn_set_none_before_it():
    assert of_kind(played(roofs="after_horn"), moves.Roofed)[0].at > 80 * 60


@pytest.mark.parametrize(
    ("strategy", "stocks", "colours"),
    [
        ("thumb", (38, 38, 38, 33), {"blue", "yellow", "green", "white"}),  # rates 9, 9, 9, 10
        ("thumb", (38, 38, 20, 38), {"blue", "yellow", "white"}),  # 9, 9, 13, 9
        ("thumb", (20, 20, 60, 20), {"blue", "green"}),  # 13, 13, 5, 13
        ("thumb", (3, 3, 3, 0), {"blue", "yellow", "green"}),  # all 16, but white is sold out
        ("value", (38, 38, 20, 38), {"blue", "yellow", "green", "white"}),  # 50/123 points a gold beat 30/84
        ("value", (3, 75, 75, 75), {"yellow", "green", "white"}),  # 30/18 beat 50/66
        ("palaces", (80, 80, 80, 0), {"blue", "yellow", "green", "white"}),
    ],
)
def test_each_strategy_picks_the_building_it_is_named_for(strategy, stocks, colours):
    assert set(choose_colours(strategy, Rules(), "blue", dict(zip(COLOURS, stocks, strict=True)))) == colours
