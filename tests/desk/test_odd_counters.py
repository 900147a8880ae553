"""No single entry from elsewhere, however odd, changes what the others mean."""

from contextlib import closing

import pytest

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import LARGEST_NUMBER
from tests.support.camp.camp import Camp
from tests.support.desks import everything
from tests.support.odd_entries import odd_entry


def blue(desk):
    gutter = desk.game.gutters["blue"]
    return gutter.stock, gutter.trade_count, gutter.till


def void_pause_and_recount(desk):
    trading.void_trade(desk, "blue", trading.book_trade(desk, "blue", "buy", 3).id)
    play.pause_clock(desk)
    trading.open_shift(desk, "blue", 20)
    trading.book_trade(desk, "blue", "sell", 1)
    assert not desk.clock.reading().running


def playing(desk):
    games.create_game(desk, master=True)
    play.start_clock(desk)
    trading.open_shift(desk, "blue", 40)
    trading.book_trade(desk, "blue", "buy", 10)
    return desk


@pytest.mark.parametrize("of_this_game", [True, False])
def test_the_largest_counter_does_not_advance_ours(tmp_path, of_this_game):
    with Desk.open(tmp_path) as desk:
        game = playing(desk).game.game.id if of_this_game else playing(desk) and "other"
        desk.merge([odd_entry(game, ev.RowPaid("blue"), lamport=LARGEST_NUMBER)])
    with Desk.open(tmp_path) as desk:
        void_pause_and_recount(desk)
        assert blue(desk) == (21, 2, 97 - 12)
        assert max(entry.lamport for entry in everything(desk) if entry.device != "odd") < 100


def test_an_entry_with_an_absurd_counter_is_kept_and_told_but_does_not_count(new_desk):
    desk = playing(new_desk())
    absurd = odd_entry(desk.game.game.id, ev.RowPaid("blue"), lamport=LARGEST_NUMBER)
    desk.merge([absurd])
    assert absurd in everything(desk)
    assert desk.game.row_count("blue") == 0
    assert "entry_set_aside" in [finding.code for finding in report(desk).findings]


def test_trades_in_shifts_with_endless_names_do_not_block_a_recount(new_desk):
    desk = playing(new_desk())
    for seq, letter in enumerate("ab", 1):
        trade = ev.TradeBooked("blue", letter * 40_000, "buy", 1, 9, 38, ((9, 1),))
        desk.merge([odd_entry(desk.game.game.id, trade, seq=seq, lamport=50)])
    trading.open_shift(desk, "blue", 28)
    assert blue(desk) == (28, 3, 97 + 18)
    assert not desk.game.gutters["blue"].contested


@pytest.mark.parametrize("linked_at_start", [True, False])
def test_a_tablet_whose_clock_is_an_hour_ahead_never_shows_its_own_guess(linked_at_start):
    with closing(Camp()) as camp:
        master, stand = camp.laptop, camp.program("stand")
        stand.jump(3_600_000)
        shown = []
        stand.desk.listeners.append(lambda _: shown.append(stand.desk.clock.reading()))
        if linked_at_start:
            camp.air.link(master, stand)
            camp.air.run(3)
        play.start_clock(master.desk)
        camp.air.run(60)
        if not linked_at_start:
            camp.air.link(master, stand)
        play.pause_clock(master.desk)
        camp.air.run(3)
        play.resume_clock(master.desk)
        camp.air.run(3)
        assert 60_000 <= max(reading.elapsed_ms for reading in shown if reading) <= 63_000
        assert stand.desk.clock.reading() == master.desk.clock.reading()
