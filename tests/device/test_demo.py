import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.play import pause_clock
from tenochtitlan_desk.device.demo import Demo
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tests.support.loop import Loop

SHORT = Rules(minutes=16, horn_minutes=4, build_stop_minutes=2)


@pytest.fixture
def camp(tmp_path):
    with Loop(tmp_path) as camp:
        yield camp


def play(camp, demo, condition):
    """Each turn counts as a tenth of a second, however long it took."""
    for _ in range(20_000):
        if condition():
            return
        assert not demo.trouble
        demo.advance(0.1)
        camp.run_until(lambda: False, 0.003)
    pytest.fail("the demo does not get there")


def elapsed_s(app):
    reading = app.desk.clock.reading()
    return reading.elapsed_ms // 1000 if reading else 0


def test_the_demo_reaches_the_master_over_real_links_and_ends_in_the_ceremony(camp):
    demo = Demo(camp.folder, camp.open, 1, 300, SHORT)
    play(camp, demo, lambda: demo.master.desk.game.board.revealed == 4)
    camp.settle()
    state = demo.master.desk.game
    assert state.game.practice
    assert min(state.scores.values()) > 0
    assert (state.scores, state.stocks, findings(state)) == (demo.game.scores, demo.game.yard.stocks, [])
    for colour, stand in demo.stands.items():
        assert {trade.entry.device for trade in state.gutters[colour].trades()} == {stand.desk.device}
        assert stand.desk.phase == Phase.ENDED


def test_the_districts_trade_on_at_the_prices_that_a_visitor_has_moved(camp):
    demo = Demo(camp.folder, camp.open, 1, 300, SHORT)
    play(camp, demo, lambda: elapsed_s(demo.master) > 300)
    stand = demo.stands["green"].desk
    visit = trading.book_trade(stand, "green", "sell", 25)
    play(camp, demo, lambda: demo.counted)
    camp.settle()
    state = demo.master.desk.game
    trades = state.gutters["green"].trades()
    assert visit.id in [trade.id for trade in trades[:-3]]
    assert sum(gutter.trade_count for gutter in state.gutters.values()) == 1 + sum(
        hasattr(move, "quote") for move in demo.game.yard.moves
    )
    assert findings(state) == []


def test_the_game_runs_at_its_speed_and_stands_still_while_the_master_pauses(camp):
    demo = Demo(camp.folder, camp.open, 1, 10, SHORT)
    play(camp, demo, lambda: elapsed_s(demo.master) > 240)
    before = elapsed_s(demo.master)
    for _ in range(100):
        demo.advance(0.1)
    assert 90 <= elapsed_s(demo.master) - before <= 101
    pause_clock(demo.master.desk)
    moves = len(demo.game.yard.moves)
    for _ in range(300):
        demo.advance(1)
    assert len(demo.game.yard.moves) == moves


def test_a_kept_folder_takes_a_second_demo(camp):
    first = Demo(camp.folder, camp.open, 1, 300, SHORT)
    play(camp, first, lambda: elapsed_s(first.master) > 300)
    first.stop()
    for app in camp.stations.copy():
        camp.close(app)
    second = Demo(camp.folder, camp.open, 2, 600, SHORT)
    play(camp, second, lambda: second.counted)
    camp.settle()
    assert second.master.desk.game.stocks == second.game.yard.stocks
    assert len(second.master.desk.game_index.games) == 2


def test_a_folder_with_a_real_game_is_refused_before_anything_starts(camp):
    real = camp.master()
    camp.close(real)
    with pytest.raises(Refusal, match="real_game_in_folder"):
        Demo(real.folder, camp.open, 1, 10)
    assert camp.stations == []
    assert list(real.folder.glob("demo-*")) == []
