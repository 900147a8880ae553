"""Play begins when the leader starts it, and what was booked before is one question then."""

import pytest

from tenochtitlan_desk.desk import counts, districts, trading
from tenochtitlan_desk.desk.show import stage_of
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import codes, everything


@pytest.fixture
def leader(windowless):
    return windowless("master", rules=Rules())


@pytest.fixture
def tried(leader, new_desk):
    """A helper has set up, and then tried every key."""
    helper = new_desk(like=leader.desk)
    trading.open_shift(helper, "blue", 40)
    trading.open_shift(helper, "green", 40)
    trading.top_up_till(helper, "blue", 50)
    districts.issue_slip(helper, "green")
    trading.book_trade(helper, "blue", "buy", 10)
    districts.pay_row(helper, "green", 2)
    districts.record_building(helper, "white", ("blue", "white"), 2, roof=True)
    counts.count_city(helper, "yellow", [Building("house", 1)])
    leader.desk.merge(everything(helper))
    return leader


def choose(screen, text):
    screen.do("choose", [option for option, _ in screen.view.options].index(text))


def figures(state):
    blue = state.gutters["blue"]
    return (
        blue.stock,
        blue.till,
        state.row_count("green"),
        len(state.site.plots),
        len(state.city_counts("yellow")),
    )


def test_bookings_before_the_start_leave_home_and_the_plan_as_they_were(tried):
    trading.call_level(tried.desk, "white", 40)
    trading.call_level(tried.desk, "white", 31)
    assert (stage_of(tried.desk), tried.desk.game.has_begun) == ("before", False)


@pytest.mark.parametrize("way", ["Uhr starten", "Ohne Uhr spielen"])
@pytest.mark.parametrize(
    ("answer", "left", "recounted"),
    [("Das war Übung", (40, 0, 0, 0, 0), ["blue"]), ("Sie zählen", (30, 97, 2, 1, 1), [])],
)
def test_the_start_asks_once_whether_they_were_practice(tried, way, answer, left, recounted):
    tried.do("use", "startNow")
    choose(tried, way)
    assert "4 Buchungen" in tried.view.text
    assert not tried.desk.game.has_begun
    choose(tried, answer)
    state = tried.desk.game
    assert (state.has_begun, state.clock is not None, figures(state)) == (True, way == "Uhr starten", left)
    assert [colour for colour, gutter in state.gutters.items() if gutter.count_request] == recounted
    assert (len(state.slips("green")), len(state.gutters["blue"].all_top_ups)) == (1, 1)
    assert "early_trade" not in codes(tried.desk)


def test_a_typed_time_that_starts_the_clock_asks_too(tried):
    tried.shell.open("clock")
    tried.do("use", "typeTime")
    tried.type(80)
    choose(tried, "Das war Übung")
    assert (tried.desk.game.has_begun, figures(tried.desk.game)) == (True, (40, 0, 0, 0, 0))


def test_a_clock_that_is_started_in_the_middle_of_play_asks_nothing(leader):
    leader.do("use", "startNow")
    choose(leader, "Ohne Uhr spielen")
    assert stage_of(leader.desk) == "playing"
    trading.open_shift(leader.desk, "blue", 40)
    trading.book_trade(leader.desk, "blue", "buy", 10)
    leader.do("use", "start")
    assert (leader.shell.dialog, leader.desk.clock.reading().running) == (None, True)
