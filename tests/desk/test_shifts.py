import shutil
from dataclasses import replace

import pytest

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.trading import (
    book_trade,
    doubt,
    last_trade,
    open_shift,
    request_count,
    serving_shift,
    top_up_till,
    void_trade,
)
from tenochtitlan_desk.rules.events import ShiftOpened
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.refusal import Refusal
from tests.support.desks import codes, exchange


@pytest.fixture
def stand(new_desk):
    desk = new_desk()
    games.create_game(desk)
    open_shift(desk, "blue", 38)
    return desk


def figures(desk):
    gutter = desk.game.gutters["blue"]
    return gutter.stock, gutter.till, gutter.trade_count


def test_trades_move_the_stock_and_the_till(stand):
    book_trade(stand, "blue", "sell", 2)
    book_trade(stand, "blue", "buy", 10)
    top_up_till(stand, "blue", 50)
    assert (figures(stand), stand.game.gutters["blue"].cash, codes(stand)) == ((30, 79, 2), 429, [])


def test_a_device_must_count_before_it_trades_on_a_gutter(stand):
    with pytest.raises(Refusal, match="count_needed"):
        book_trade(stand, "green", "buy", 1)


def test_nothing_is_booked_at_another_price_than_the_one_shown(stand):
    shown = quote(stand.game.rules, "buy", 38, 3)
    book_trade(stand, "blue", "buy", 1)
    with pytest.raises(Refusal, match="price_changed"):
        book_trade(stand, "blue", "buy", 3, shown=shown)
    assert figures(stand) == (37, 9, 1)


def test_two_voids_of_one_trade_count_once_and_later_trades_keep_their_price(stand, new_desk):
    first = book_trade(stand, "blue", "buy", 3)
    book_trade(stand, "blue", "buy", 1)
    master = new_desk(like=stand)
    for desk in (stand, master):
        void_trade(desk, "blue", first.id)
    exchange(stand, master)
    assert figures(stand) == figures(master) == (37, 10, 1)
    assert codes(master) == []
    with pytest.raises(Refusal, match="already_void"):
        void_trade(stand, "blue", first.id)


def test_after_a_recount_a_void_corrects_the_till_alone_and_undo_is_not_offered(stand):
    trade = book_trade(stand, "blue", "buy", 3)
    open_shift(stand, "blue", 35)
    assert last_trade(stand, "blue") is None
    void_trade(stand, "blue", trade.id)
    assert figures(stand) == (35, 0, 0)


def test_a_sale_whose_stones_were_bought_since_cannot_be_handed_back(stand):
    sale = book_trade(stand, "blue", "sell", 5)
    book_trade(stand, "blue", "buy", 40)
    with pytest.raises(Refusal, match="stones_gone"):
        void_trade(stand, "blue", sale.id)


def test_a_dead_tablets_late_trades_complete_the_till_and_leave_the_spares_stock(stand, new_desk):
    spare = new_desk(like=stand)
    for _ in range(5):
        book_trade(stand, "blue", "buy", 1)
    open_shift(spare, "blue", 33)
    book_trade(spare, "blue", "sell", 1)
    assert codes(spare) == ["count_differs"]
    exchange(stand, spare)
    assert figures(spare) == figures(stand) == (34, 9 + 9 + 10 + 10 + 10 - 10, 6)
    assert codes(spare) == []
    assert serving_shift(stand, "blue") is None


def holds(desk):
    return serving_shift(desk, "blue") is not None


def trade_down_to_26(desk):
    for _ in range(12):
        book_trade(desk, "blue", "buy", 1)


@pytest.mark.parametrize("recounts", [1, 3])
@pytest.mark.parametrize(("found", "findings"), [(26, []), (25, ["count_differs", "two_devices"])])
def test_a_takeover_ends_the_recounts_that_it_could_not_know_of(stand, new_desk, recounts, found, findings):
    spare = new_desk(like=stand)
    for _ in range(recounts):
        open_shift(stand, "blue", 38)
    trade_down_to_26(stand)
    open_shift(spare, "blue", found)
    book_trade(spare, "blue", "buy", 10)
    exchange(stand, spare)
    assert figures(stand)[0] == figures(spare)[0] == found - 10
    assert (holds(stand), holds(spare), codes(spare)) == (False, True, findings)


def test_a_recount_after_an_unheard_takeover_is_told_as_two_devices_until_the_next_count(stand, new_desk):
    spare = new_desk(like=stand)
    open_shift(spare, "blue", 38)
    book_trade(spare, "blue", "buy", 10)
    open_shift(stand, "blue", 28)
    book_trade(stand, "blue", "buy", 5)
    exchange(stand, spare)
    assert "two_devices" in codes(spare)
    open_shift(spare, "blue", 23)
    assert ("two_devices" in codes(spare), figures(spare)[0]) == (False, 23)


def test_a_takeover_that_agrees_by_chance_with_an_odd_recount_hides_no_second_device(stand, new_desk):
    spare = new_desk(like=stand)
    open_shift(spare, "blue", 26)
    open_shift(stand, "blue", 30)
    book_trade(stand, "blue", "buy", 4)
    exchange(stand, spare)
    assert "two_devices" in codes(spare)


def test_the_next_count_names_the_recount_that_a_takeover_ended(stand, new_desk):
    spare = new_desk(like=stand)
    recount = open_shift(stand, "blue", 38)
    takeover = open_shift(spare, "blue", 38)
    exchange(stand, spare)
    again = open_shift(spare, "blue", 38)
    assert event_of(again).replaces == (recount.id, takeover.id)
    exchange(stand, spare)
    open_shift(stand, "blue", 38)
    exchange(stand, spare)
    assert (holds(stand), holds(spare), codes(spare)) == (True, False, [])


def test_of_two_first_counts_the_one_that_found_what_the_other_left_goes_on(new_desk):
    first = new_desk()
    games.create_game(first)
    spare = new_desk(like=first)
    open_shift(first, "blue", 38)
    trade_down_to_26(first)
    open_shift(spare, "blue", 26)
    book_trade(spare, "blue", "buy", 10)
    exchange(first, spare)
    assert (figures(first)[0], holds(first), holds(spare), codes(spare)) == (16, False, True, [])


@pytest.mark.parametrize("ahead_ms", [-3_600_000, 3_600_000])
def test_no_clock_decides_between_two_counts_that_each_explain_the_other(new_desk, monkeypatch, ahead_ms):
    one = new_desk()
    games.create_game(one)
    other = new_desk(like=one)
    monkeypatch.setattr(other, "world", replace(other.world, wall_ms=lambda: one.world.wall_ms() + ahead_ms))
    open_shift(one, "blue", 30)
    book_trade(one, "blue", "buy", 4)
    open_shift(other, "blue", 26)
    book_trade(other, "blue", "sell", 4)
    exchange(one, other)
    assert doubt(one, "blue") == doubt(other, "blue") == "two_devices"


@pytest.mark.parametrize(("ahead_ms", "stock"), [(-3_600_000, 26), (3_600_000, 30)])
def test_two_such_counts_of_release_3_keep_the_stock_that_it_showed(new_desk, monkeypatch, ahead_ms, stock):
    one = new_desk()
    games.create_game(one)
    other = new_desk(like=one)
    monkeypatch.setattr(other, "world", replace(other.world, wall_ms=lambda: one.world.wall_ms() + ahead_ms))
    for desk, counted, side in ((one, 30, "buy"), (other, 26, "sell")):
        desk.write(ShiftOpened("blue", counted))
        book_trade(desk, "blue", side, 4)
    exchange(one, other)
    assert (figures(one)[0], one.game.gutters["blue"].contested) == (stock, False)


def test_a_recount_that_finds_the_expected_stock_closes_the_finding(stand):
    open_shift(stand, "blue", 37)
    assert codes(stand) == ["count_differs"]
    open_shift(stand, "blue", 38)
    assert codes(stand) == []
    open_shift(stand, "blue", 37)
    book_trade(stand, "blue", "buy", 2)
    open_shift(stand, "blue", 38)
    assert codes(stand) == ["count_differs"] * 2


def test_late_trades_that_come_back_to_the_known_stock_are_a_doubt_all_the_same(stand, new_desk):
    spare = new_desk(like=stand)
    book_trade(stand, "blue", "buy", 2)
    open_shift(spare, "blue", 36)
    book_trade(stand, "blue", "sell", 2)
    exchange(stand, spare)
    assert doubt(spare, "blue") == "late_trades"


def test_a_count_that_differs_from_what_its_author_knew_is_no_doubt(stand, new_desk):
    book_trade(stand, "blue", "buy", 2)
    spare = new_desk(like=stand)
    open_shift(spare, "blue", 31)
    exchange(stand, spare)
    assert (doubt(spare, "blue"), codes(spare)) == (None, ["count_differs"])


def test_two_tablets_on_one_gutter_keep_all_trades_until_one_recount_settles_it(new_desk):
    stand = new_desk()
    games.create_game(stand)
    other = new_desk(like=stand)
    open_shift(other, "blue", 38)
    open_shift(stand, "blue", 38)
    book_trade(stand, "blue", "buy", 1)
    book_trade(other, "blue", "buy", 2)
    exchange(stand, other)
    assert codes(stand) == codes(other) == ["two_devices"]
    assert (serving_shift(stand, "blue").stock, serving_shift(other, "blue").stock) == (37, 36)
    request_count(stand, "blue", other.device)
    exchange(stand, other)
    open_shift(other, "blue", 35)
    exchange(stand, other)
    assert (figures(stand), codes(stand), serving_shift(stand, "blue")) == ((35, 27, 2), [], None)
    assert stand.game.gutters["blue"].count_request is None


def test_a_copied_data_folder_loses_no_trade_and_is_noticed(tmp_path):
    with Desk.open(tmp_path / "one") as desk:
        games.create_game(desk)
        open_shift(desk, "blue", 38)
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    with Desk.open(tmp_path / "one") as one, Desk.open(tmp_path / "two") as two:
        book_trade(one, "blue", "buy", 1)
        book_trade(two, "blue", "buy", 2)
        exchange(one, two)
        assert (figures(one), codes(one)) == ((35, 27, 2), ["two_devices"])
        open_shift(two, "blue", 35)
        exchange(one, two)
        assert (codes(one), serving_shift(one, "blue"), serving_shift(two, "blue").stock) == ([], None, 35)
