"""Simulated games for tests: rules and assumptions, odd ones included, series and journals."""

from hypothesis import strategies as st

from tenochtitlan_desk.rules.settings import PRICINGS, Rules
from tenochtitlan_desk.simulation.assumptions import (
    ROOF_HABITS,
    STRATEGIES,
    Assumptions,
    Player,
    checked_assumptions,
)
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.recorder import journal_of
from tenochtitlan_desk.simulation.series import Series
from tenochtitlan_desk.simulation.summary import summarise

any_rules = st.builds(
    Rules,
    pricing=st.sampled_from(PRICINGS),
    zones=st.integers(2, 24),
    zone_size=st.integers(1, 10),
    start_stock=st.sampled_from([38, 0, 5, 120]),
    boys=st.integers(4, 60),
    minutes=st.integers(11, 35),
    horn_minutes=st.integers(3, 10),
    build_stop_minutes=st.integers(0, 3),
    slips=st.sampled_from([13, 2]),
    slip_rows=st.sampled_from([18, 1]),
    row_stones=st.sampled_from([2, 0, 7]),
    row_gold=st.sampled_from([1, 0, 20]),
    start_gold=st.sampled_from([100, 0, 900]),
    layers=st.integers(1, 4),
    max_floors=st.integers(1, 5),
    roof_stone_price=st.sampled_from([5, 0, 30]),
)
_players = st.builds(Player, st.sampled_from(STRATEGIES), st.sampled_from([0, 0, 8]), st.booleans())
any_assumptions = st.builds(
    Assumptions,
    lap_seconds=st.sampled_from([210, 90]),
    trade_seconds=st.sampled_from([12, 0, 40]),
    patience_seconds=st.sampled_from([180, 0]),
    hoard_percent=st.sampled_from([10, 0, 90]),
    misjudge_percent=st.sampled_from([25, 0, 90]),
    floors_ahead=st.integers(1, 7),
    roofs=st.sampled_from(ROOF_HABITS),
    players=st.tuples(_players, _players, _players, _players),
)


def summary_of(rules, games, assumptions=None, seed=1):
    series = Series(rules, assumptions or Assumptions(), seed)
    for _ in range(games):
        series.play_one()
    return summarise(series)


def assumed(words):
    """From `--assume` values with spaces between them."""
    return checked_assumptions(dict(pair.split("=") for pair in words.split()))


def book_game(desk, words="", rules=None, seed=1, keep=lambda move: True):
    """Gives the desk the journal of a game simulated under these assumptions, with the moves to `keep`."""
    game = SimulatedGame(rules or Rules(), assumed(words), seed).play()
    game.yard.moves = list(filter(keep, game.yard.moves))
    entries = journal_of(game)
    desk.merge(entries, {"game": entries[0].game})
