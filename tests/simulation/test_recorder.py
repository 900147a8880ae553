from hypothesis import example, given, settings
from hypothesis import strategies as st

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.recorder import journal_of
from tests.support.simulated import any_assumptions, any_rules


@settings(derandomize=True, max_examples=15, deadline=None)
@given(any_rules, any_assumptions, st.integers())
@example(Rules(), Assumptions(), 1)
def test_a_games_journal_folds_to_the_simulators_stocks_tills_and_scores(rules, assumptions, seed):
    game = SimulatedGame(rules, assumptions, seed).play()
    entries = journal_of(game)
    with Desk.in_memory() as desk:
        desk.merge(reversed(entries), {"game": entries[0].game})
        state = desk.game
        assert (state.game.practice, desk.phase) == (True, Phase.ENDED)
        assert state.stocks == game.yard.stocks
        assert {colour: state.gutters[colour].till for colour in COLOURS} == game.yard.tills
        assert state.scores == game.scores
        assert findings(state) == []
        recorded = [step.event for plot in state.site.plots.values() for step in plot.steps]
        assert sum(getattr(event, "gold", 0) for event in recorded) == game.yard.roof_till


def test_one_game_always_gives_one_journal_and_another_game_shares_no_stream_with_it():
    first, again, other = (
        journal_of(SimulatedGame(Rules(minutes=15), Assumptions(), seed).play()) for seed in (1, 1, 2)
    )
    assert first == again
    assert {entry.stream for entry in first}.isdisjoint(entry.stream for entry in other)
