import pytest

from tenochtitlan_desk.desk import districts, games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import LARGEST_NUMBER
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.events import ClockSet
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tests.support.desks import codes, exchange
from tests.support.time import Time

HOUR = 3_600_000


def shown(desk):
    reading = desk.clock.reading()
    return reading.elapsed_ms / 60_000, reading.confirmed


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def master(new_desk, time):
    desk = new_desk(time=time)
    games.create_game(desk, master=True)
    return desk


def test_the_clock_runs_pauses_resumes_and_is_adjusted(master, time):
    play.start_clock(master)
    time.advance(master, minutes=10)
    play.pause_clock(master)
    time.advance(master, minutes=5)
    play.resume_clock(master)
    time.advance(master, minutes=1)
    assert shown(master) == (11, True)
    play.adjust_clock(master, 10 * 60_000)
    assert (shown(master), master.phase) == ((80, True), Phase.HORN)


def test_a_stand_whose_wall_clock_is_years_off_follows_the_master_and_runs_on_alone(master, time, new_desk):
    play.start_clock(master)
    time.advance(master, minutes=7)
    stand = new_desk(like=master, time=(wrong := Time(time.wall_ms + 30_000 * HOUR)))
    stand.clock.adopt(master.clock.reading(), from_master=True)
    assert not stand.is_stopped("trade")
    wrong.wall_ms -= 5 * HOUR
    wrong.advance(stand, minutes=3)
    assert shown(stand) == (10, True)


def test_after_a_restart_the_clock_goes_by_wall_time_and_may_be_overruled_until_confirmed(tmp_path, time):
    with Desk.open(tmp_path, time.world) as desk:
        games.create_game(desk, master=True)
        play.start_clock(desk)
        time.wall_ms += HOUR
        time.advance(desk, minutes=79)
    time.advance(minutes=2)
    time.steady_ms = 0
    with Desk.open(tmp_path, time.world) as desk:
        assert shown(desk) == (81, False)
        assert desk.is_stopped("pay_row")
        desk.clock.overrule()
        districts.pay_row(desk, "blue")
        desk.clock.confirm()
        with pytest.raises(Refusal, match="after_horn"):
            districts.pay_row(desk, "blue")
        districts.pay_row(desk, "blue", late=True)
        assert [row.event.late for row in desk.game.rows("blue")][-2:] == [True, True]
        assert codes(desk) == ["late_row"]


@pytest.mark.parametrize("ticked_since", [True, False])
def test_after_sleep_the_clock_is_unconfirmed(master, time, ticked_since):
    play.start_clock(master)
    time.advance(minutes=20)
    if ticked_since:
        master.clock.tick()
    assert shown(master) == (20, False)


def test_a_clock_started_by_hand_counts_only_until_the_master_has_set_one(master, time, new_desk):
    stand = new_desk(like=master, time=time)
    play.start_clock(master, 5 * 60_000)
    for _ in range(3):
        play.adjust_clock(stand, 60 * 60_000)
    assert shown(stand) == (30, True)
    exchange(master, stand)
    assert (shown(master), shown(stand)) == ((5, True), (5, False))
    with pytest.raises(Refusal, match="clock_is_masters"):
        play.pause_clock(stand)


def test_a_trade_stamped_by_a_clock_that_is_a_day_off_does_not_flatten_the_rest_of_the_chart(
    master, time, new_desk
):
    play.start_clock(master)
    stand = new_desk(like=master, time=(wrong := Time(time.wall_ms + 24 * HOUR)))
    trading.open_shift(stand, "blue", 38)
    stand.clock.overrule()
    trading.book_trade(stand, "blue", "buy", 38)
    time.advance(master, minutes=10)
    stand.clock.adopt(master.clock.reading(), from_master=True)
    trading.book_trade(stand, "blue", "sell", 5)
    wrong.advance(stand, minutes=10)
    trading.book_trade(stand, "blue", "sell", 5)
    assert stock_history(stand.game, "blue")[-2:] == [(600_000, 5), (1_200_000, 10)]


def test_a_setting_from_the_end_of_time_leaves_the_journal_readable(master, time):
    master.write(ClockSet("adjust", True, LARGEST_NUMBER))
    time.advance(master, seconds=1)
    trading.open_shift(master, "blue", 38)
    assert master.is_safe()
