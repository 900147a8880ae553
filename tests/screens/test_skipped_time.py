"""Time that is cut off the clock was not played."""

import pytest

from tenochtitlan_desk.desk import closing, play, show, trading
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.rules.skipped_time import played_length
from tenochtitlan_desk.screens.show.projector import Projector
from tests.support.time import Time

MINUTE = 60_000


@pytest.fixture
def cut(windowless):
    """In minute 18 blue is sold out and green calls its stock. Then the time left goes from 72 to 11 minutes."""
    master = windowless("master", rules=Rules(), time=Time())
    play.start_clock(master.desk)
    trading.open_shift(master.desk, "blue", 38)
    master.time.advance(master.desk, minutes=18)
    trading.book_trade(master.desk, "blue", "buy", 38)
    trading.call_level(master.desk, "green", 28)
    play.adjust_clock(master.desk, 11 * MINUTE)
    return master


def board(master):
    return {text.name: text.text for text in Projector(master.app).scene().texts}


def test_a_called_stock_stays_fresh_for_five_minutes_of_play(cut):
    cut.time.advance(cut.desk, minutes=4)
    assert "28" in board(cut)["note_green"]
    cut.time.advance(cut.desk, minutes=2)
    assert board(cut)["note_green"] == "nicht aktuell"


def test_the_replay_and_the_time_a_gutter_stood_empty_leave_the_cut_out(cut):
    cut.time.advance(cut.desk, minutes=2)
    trading.book_trade(cut.desk, "blue", "sell", 10)
    cut.time.advance(cut.desk, minutes=9)
    audit = closing.current_audit(cut.desk)
    assert stock_history(cut.desk.game, "blue")[-2:] == [(18 * MINUTE, 0), (20 * MINUTE, 10)]
    assert (audit.played_ms, audit.gutters["blue"].empty_ms) == (29 * MINUTE, 2 * MINUTE)
    show.change(cut.desk, revealed=4, story=0, playing=True)
    cut.time.advance(cut.desk, seconds=30)
    assert any(text.endswith("Minute 14") for text in board(cut).values())


@pytest.mark.parametrize(("left", "length"), [(12, 30), (72, 90), (80, 90), (0, 18)])
def test_time_that_is_given_back_shortens_the_cut(cut, left, length):
    play.adjust_clock(cut.desk, left * MINUTE)
    assert played_length(cut.desk.game) == length * MINUTE
