"""The replay and the questions show nothing that the game did not have."""

import pytest

from tenochtitlan_desk.desk import play, show, trading
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.show.afterwards import prices_paid
from tenochtitlan_desk.screens.show.projector import Projector
from tests.support.stages import count_all
from tests.support.time import Time


@pytest.fixture
def master(windowless):
    """Blue goes from 38 to 51 in minute 18, and to 30 forty seconds later. The site records nothing."""
    master = windowless("master", rules=Rules(), time=Time())
    play.start_clock(master.desk)
    trading.open_shift(master.desk, "blue", 38)
    master.time.advance(master.desk, minutes=18)
    trading.book_trade(master.desk, "blue", "sell", 13)
    master.time.advance(master.desk, seconds=40)
    trading.book_trade(master.desk, "blue", "buy", 21)
    master.time.advance(master.desk, minutes=72)
    count_all(master.desk)
    return master


def replay_at(master, minute):
    show.change(master.desk, revealed=4, story=0, replay_ms=minute * 60_000)
    return {text.name: text.text for text in Projector(master.app).scene().texts}


def test_without_the_sites_record_points_show_only_at_the_end_and_old_news_go(master):
    assert "Minute 18" in replay_at(master, 20)["moment"]
    assert not any(replay_at(master, 42).get(name) for name in ("score_white", "moment"))
    assert replay_at(master, 90)["score_white"] == "8 Punkte"


@pytest.mark.parametrize(
    ("kind", "side", "extreme", "price"), [("cheapest", "sell", min, 6), ("dearest", "buy", max, 11)]
)
def test_a_questions_price_is_the_extreme_of_its_curve_and_lies_at_its_mark(
    master, kind, side, extreme, price
):
    state = master.desk.game
    moment = next(one for one in story.moments(state) if one.kind == kind)
    curve = prices_paid(state, "blue", stock_history(state, "blue"), side)
    assert (moment.amount, extreme(curve)) == (price, price)
    assert curve.index(price) == moment.at_ms * len(curve) // (90 * 60_000)


def test_the_last_question_leads_on_to_the_certificates(master):
    replay_at(master, 0)
    master.shell.open("board")
    while master.view.keys.next == "Weiter":
        master.do("step", True)
    assert master.view.keys.next == "Rückblick beenden"
    master.do("step", True)
    assert master.view.large.text == "Urkunden speichern"
