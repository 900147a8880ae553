"""What a joined game may and may not change in the game that takes it in."""

import pytest

from tenochtitlan_desk.desk import districts, games, play, show, trading
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import exchange
from tests.support.time import Time


def begin_alone(stand):
    game = games.create_game(stand)
    trading.open_shift(stand, "blue", 40)
    return game


def test_a_new_game_keeps_its_price_rule_when_it_takes_in_one_that_had_taken_in_another(new_desk):
    master, stand = new_desk(), new_desk()
    mistake, alone = games.create_game(master, Rules(pricing="own_zone"), master=True), begin_alone(stand)
    exchange(master, stand)
    games.join_game(master, alone)
    games.create_game(master, name="Richtig", master=True)
    games.join_game(master, mistake)
    exchange(master, stand)
    trading.book_trade(stand, "blue", "buy", 10)
    assert (stand.game.game.name, stand.game.gutters["blue"].till) == ("Richtig", 97)


def test_of_two_masters_that_take_in_the_same_stand_the_first_governs(new_desk):
    first, second, stand = new_desk(), new_desk(), new_desk()
    games.create_game(first, name="Zuerst", master=True)
    games.create_game(second, master=True)
    alone = begin_alone(stand)
    exchange(first, second, stand)
    games.join_game(first, alone)
    districts.issue_slip(second, "blue")
    games.join_game(second, alone)
    exchange(first, second)
    assert (second.game.game.name, second.game.master) == ("Zuerst", first.device)


@pytest.mark.parametrize("before_the_join", [True, False])
def test_a_joined_games_master_takes_neither_the_clock_nor_the_role_nor_the_board(new_desk, before_the_join):
    time = Time()
    master, other = new_desk(time=time), new_desk(time=time)
    games.create_game(master, master=True)
    play.start_clock(master, 20 * 60_000)
    show.change(master)
    theirs = begin_alone(other)
    exchange(master, other)
    if not before_the_join:
        games.join_game(master, theirs)
    games.take_master(other)
    play.adjust_clock(other, 0)
    show.change(other, show_scores=True)
    exchange(master, other)
    games.join_game(master, theirs)
    reading = master.clock.reading()
    assert (reading.elapsed_ms, reading.confirmed) == (20 * 60_000, True)
    assert (master.game.master, master.game.board.show_scores) == (master.device, False)
