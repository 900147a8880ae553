"""Bookings for a game that the master has left. The way over the network is in tests/stations."""

import pytest
from msgspec.structs import replace

from tenochtitlan_desk.desk import counts, districts, games, strays, trading
from tenochtitlan_desk.desk.copies.backups import snapshot
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.evaluation.trade_list import trade_rows
from tenochtitlan_desk.rules.events import TradeBooked
from tenochtitlan_desk.rules.refusal import Refusal
from tests.support.desks import everything


@pytest.fixture
def master(new_desk):
    master = new_desk()
    games.create_game(master, master=True, practice=True)
    return master


@pytest.fixture
def app(master, new_desk):
    """It has stayed in the practice game, and books there what belongs to the real one."""
    app = new_desk(like=master)
    games.create_game(master, master=True)
    trading.open_shift(app, "blue", 40)
    trading.book_trade(app, "blue", "buy", 10)
    trading.void_trade(app, "blue", trading.book_trade(app, "blue", "sell", 1).id)
    districts.pay_row(app, "green")
    districts.record_building(app, "white", ("blue", "white"), 2, roof=True)
    counts.count_city(app, "white", [Building("house", 2, roof=True), Building("house", 1)])
    return app


def by_stick(desk, author):
    Arrival(desk, [snapshot(author)]).merge()


def codes(desk):
    return [finding.code for finding in report(desk).findings]


def figures(desk):
    return desk.game.gutters["blue"].till, desk.game.row_count("green"), list(desk.game.scores.values())


def test_every_kind_of_booking_moves_and_leaves_the_old_game(master, app):
    by_stick(master, app)
    [asked] = strays.undecided(master)
    assert (codes(master), len(asked.bookings)) == (["entries_in_other_game"], 4)
    strays.decide(master, asked, 4)
    assert (codes(master), figures(master)) == ([], (97, 1, [0, 0, 0, 10]))
    master.select_game(app.game.game.id)
    assert figures(master) == (0, 0, [0, 0, 0, 0])


def test_two_copies_of_the_master_that_both_take_them_over_count_them_once(master, app, new_desk):
    by_stick(master, app)
    spare = new_desk(like=master)
    games.take_master(spare)
    for desk in (master, spare):
        strays.decide(desk, *strays.undecided(desk), 4)
    master.merge(everything(spare))
    assert (codes(master), figures(master)) == ([], (97, 1, [0, 0, 0, 10]))


@pytest.mark.parametrize("moves_on", [(), ("first",), ("third",), ("third", "first")])
def test_an_undo_follows_its_trade_however_often_that_was_moved(master, app, new_desk, moves_on):
    elsewhere = new_desk()
    ids = {"first": app.game.game.id, "third": games.create_game(elsewhere, master=True)}
    by_stick(master, elsewhere)
    by_stick(master, app)
    strays.decide(master, *strays.undecided(master), 4)
    for name in moves_on:
        left = master.game.game
        games.resume_game(master, ids[name])
        (asked,) = (one for one in strays.undecided(master) if one.game == left)
        strays.decide(master, asked, len(asked.bookings))
    assert master.game.gutters["blue"].till == 97
    trading.void_trade(app, "blue", trading.last_trade(app, "blue").id)
    by_stick(master, app)
    assert (master.game.gutters["blue"].till, strays.undecided(master)) == (0, [])


def test_an_answer_is_refused_if_more_has_arrived_since_the_question(master, app):
    by_stick(master, app)
    [asked] = strays.undecided(master)
    trading.book_trade(app, "blue", "buy", 1)
    by_stick(master, app)
    with pytest.raises(Refusal, match="strays_changed"):
        strays.find(master, asked.subject)


def test_another_device_that_holds_the_gutter_keeps_it_and_its_stock(master, app):
    trading.open_shift(master, "blue", 38)
    by_stick(master, app)
    strays.decide(master, *strays.undecided(master), 4)
    gutter = master.game.gutters["blue"]
    assert (gutter.contested, gutter.stock) == (False, 38)


@pytest.mark.parametrize(
    ("counts", "differing"), [([28], 0), ([38, 28], 0), ([27], 1), ([48], 1), ([28, 18], 1)]
)
def test_moved_trades_explain_one_count_that_is_off_by_just_their_stones(master, app, counts, differing):
    by_stick(master, app)
    strays.decide(master, *strays.undecided(master), 4)
    for stock in counts:
        trading.open_shift(master, "blue", stock)
    assert codes(master) == ["count_differs"] * differing


@pytest.mark.parametrize(("counted", "expected"), [(27, 28), (37, 38)])
def test_a_count_that_is_a_little_off_is_compared_with_the_moved_trades_if_it_saw_them(
    master, app, counted, expected
):
    by_stick(master, app)
    strays.decide(master, *strays.undecided(master), 4)
    trading.open_shift(master, "blue", counted)
    assert list(master.game.gutters["blue"].odd_counts().values()) == [expected]


def test_what_the_master_held_on_leaving_and_a_tablets_own_games_raise_no_question(master, new_desk):
    app = new_desk(like=master)
    districts.pay_row(app, "green")
    by_stick(master, app)
    games.create_game(master, master=True)
    tablet = new_desk()
    games.create_game(tablet, master=True)
    helper = new_desk(like=tablet)
    by_stick(master, tablet)
    districts.pay_row(helper, "blue")
    by_stick(master, helper)
    assert codes(master) == []
    districts.pay_row(app, "green")
    helper.merge(everything(app))
    by_stick(master, helper)
    assert [(one.device, len(one.bookings)) for one in strays.undecided(master)] == [(app.device, 1)]


def test_a_game_of_more_streams_than_one_note_holds_is_left_whole(master, new_desk):
    row = districts.pay_row(new_desk(like=master), "green")
    master.merge(replace(row, stream=f"{number:064}") for number in range(1200))
    games.create_game(master, master=True)
    assert strays.undecided(master) == []


def test_a_trade_that_an_earlier_release_stamped_hours_after_the_end_is_exported_at_the_end(master):
    shift = trading.open_shift(master, "blue", 38).id
    with master.writing() as draft:
        trade = TradeBooked(
            colour="blue", shift=shift, side="buy", stones=1, gold=9, stock_before=38, lines=((9, 1),)
        )
        draft.add(trade, game_ms=180 * 60_000)
    assert [row.game_ms for row in trade_rows(master.game)] == [90 * 60_000]


def test_a_master_that_took_over_asks_about_a_game_that_only_its_predecessor_led(master, app, new_desk):
    spare = new_desk(like=master)
    games.take_master(spare)
    games.create_game(spare, master=True)
    by_stick(spare, app)
    assert codes(spare) == ["entries_in_other_game"]
