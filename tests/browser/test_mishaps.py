"""The worst of tests/stations once more, with real storage, a real cache and a real network."""

import pytest

from tests.support.browsers.camp import cut, mend
from tests.support.device_process import wait_for

pytestmark = pytest.mark.namespaces


def wait_until(master, expression):
    wait_for(lambda: master.evaluate(expression), master.view)


def reopen(phone):
    """From the cache, as after the browser was quit."""
    phone.restart()
    phone.enter()


def test_a_phone_that_missed_the_new_game_announces_it_and_its_trade_is_taken_over(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm")
    phone.wait_until_sent()
    cut(phone)
    master.evaluate("games.create_game(desk, master=True, name='Dienstag')")
    phone.tap("buy10", "confirm")
    mend(phone)
    phone.wait_for("noticeText", "Spielwechsel: Dienstag")
    wait_until(master, "bool(strays.undecided(desk))")
    master.evaluate("strays.decide(desk, *strays.undecided(desk), 1)")
    phone.tap("count−5", "count−5", "confirm")
    phone.wait_until_sent()
    assert master.view()["gutters"]["blue"] == [1, 28, 101]


def test_a_phone_that_returns_after_a_takeover_delivers_and_is_told_to_stop(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm")
    phone.wait_until_sent()
    cut(phone)
    phone.tap("more", "recount", "count−1", "count−1", "confirm", "buy10", "confirm")
    master.evaluate("[trading.open_shift(desk, 'blue', 26), trading.book_trade(desk, 'blue', 'buy', 10)]")
    mend(phone)
    phone.wait_for("stopped")
    reopen(phone)
    phone.wait_for("stopped")
    assert not phone.has("buy1")
    assert master.view()["gutters"]["blue"] == [2, 16, 105 + 125]


def test_a_stand_that_is_reopened_offline_after_the_end_stays_closed_and_books_only_late(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm")
    master.evaluate("play.adjust_clock(desk, 6_000)")
    phone.wait_for("clockChip", "0:0")
    cut(phone)
    reopen(phone)
    phone.wait_for("clockChip", "Schluss! 0:00 unbestätigt")
    assert not phone.is_enabled("buy1")
    phone.tap("alertOption0", "buy1", "confirm")
    mend(phone)
    phone.wait_until_sent()
    assert master.evaluate("[trade.event.late for trade in desk.game.gutters['blue'].trades()]") == [True]
