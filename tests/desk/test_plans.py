import pytest

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import change_plan
from tenochtitlan_desk.device.phones import rescue
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import codes, everything, exchange


@pytest.fixture
def planned():
    desk = Desk.in_memory()
    games.create_game(desk, name="Lager", master=True)
    trading.open_shift(desk, "blue", 40)
    return desk


def test_a_changed_plan_keeps_the_game_and_its_counts_and_prices_anew(planned):
    game = planned.game.game.id
    change_plan(planned, " Pfingsten ", Rules(pricing="own_zone"))
    trading.book_trade(planned, "blue", "buy", 10)
    gutter = planned.game.gutters["blue"]
    assert (planned.game.game.id, planned.game.game.name, gutter.stock, gutter.till) == (
        game,
        "Pfingsten",
        30,
        95,
    )


def test_the_latest_plan_counts_in_whatever_order_they_arrive(planned):
    change_plan(planned, "", Rules(boys=31))
    change_plan(planned, "", Rules(boys=27), printed=Rules(boys=31))
    other, game = Desk.in_memory(), planned.game.game
    for entry in sorted(planned.history.everything({game.id}), key=lambda entry: -entry.lamport):
        other.merge([entry], {"game": game.id})
    assert (other.game.rules.boys, other.game.game.printed.boys) == (27, 31)


def test_saving_the_same_plan_keeps_the_roll_call_and_another_plan_asks_for_it_again(planned):
    change_plan(planned, "Lager", Rules(), printed=Rules())
    change_plan(planned, "Lager", Rules())
    assert planned.game.game.printed == Rules()
    change_plan(planned, "Lager", Rules(slips=9))
    assert planned.game.game.printed is None


def test_once_play_has_begun_the_plan_stands(planned):
    play.start_clock(planned)
    with pytest.raises(Refusal, match="plan_is_played"):
        change_plan(planned, "Lager", Rules(palace_points=1))
    assert planned.game.rules == Rules()


def copy_of(desk, entries=None):
    copy = Desk.in_memory()
    copy.merge(entries or everything(desk), {"game": desk.game.game.id})
    return copy


def test_trades_and_counts_by_a_changed_plan_raise_no_finding():
    desk = Desk.in_memory()
    games.create_game(desk, master=True)
    change_plan(desk, "", Rules(pricing="own_zone", start_stock=50))
    trading.open_shift(desk, "blue", 50)
    trading.book_trade(desk, "blue", "buy", 10)
    assert codes(desk) == []


@pytest.mark.parametrize("begin", [play.start_clock, play.begin_without_clock])
@pytest.mark.parametrize("slips", [Rules().slips, 9])
@pytest.mark.parametrize("changes", [1, 9], ids=["lower counter", "higher counter"])
def test_a_plan_from_a_copy_that_missed_the_start_changes_nothing(planned, begin, slips, changes):
    change_plan(planned, "Lager", Rules(slips=slips))
    other = copy_of(planned)
    for n in range(changes):
        change_plan(other, "Anders", Rules(palace_points=1 + n))
    trading.open_shift(planned, "yellow", 38)
    begin(planned)
    exchange(planned, other)
    kept = rescue.entries_to_keep(planned.game, [])
    rescue.check(Desk.in_memory(), kept)
    for desk in (planned, other, copy_of(planned, kept)):
        assert (desk.game.game.name, desk.game.rules) == ("Lager", Rules(slips=slips))


def test_a_clock_that_a_station_set_by_hand_holds_no_plan(planned):
    app = copy_of(planned)
    play.start_clock(app)
    change_plan(planned, "Lager", Rules(slips=9))
    exchange(planned, app)
    assert app.game.rules.slips == 9
