import pytest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.screens.frame.header import Chip, link_chip


def game_of(app):
    return app.desk.game.game.id


@pytest.fixture
def after_practice(camp):
    """A stand that has traded in a game of its own, and has just been paired."""
    master, stand = camp.master(), camp.lone_stand("blue")
    become(stand, "stand", ["blue"])
    trading.book_trade(stand.desk, "blue", "buy", 1)
    own = game_of(stand)
    camp.pair(master, stand)
    camp.wait(lambda: stand.sync.state.asking)
    assert (game_of(stand), stand.sync.state.other_game.id) == (own, game_of(master))
    return master, stand


def test_a_stand_follows_its_own_master_to_a_new_game_and_back_without_a_question(camp):
    master = camp.master()
    stand = camp.stand(master, "blue")
    trading.book_trade(stand.desk, "blue", "buy", 1)
    first, second = game_of(master), games.create_game(master.desk, master=True)
    camp.wait(lambda: game_of(stand) == second)
    games.resume_game(master.desk, first)
    camp.wait(lambda: game_of(stand) == first)
    assert not stand.sync.state.asking


def test_a_stand_with_trades_moves_when_its_helper_agrees(after_practice):
    master, stand = after_practice
    stand.sync.accept_game()
    assert (game_of(stand), stand.sync.state.other_game) == (game_of(master), None)


def test_a_helper_who_declines_is_not_asked_again_but_can_still_move(camp, after_practice):
    master, stand = after_practice
    stand.sync.decline_game()
    stand = camp.restart(stand)
    camp.wait(lambda: stand.sync.state.other_game)
    assert not stand.sync.state.asking
    assert game_of(stand) != game_of(master)
    assert link_chip(stand) == Chip("Die Leitung hat ein anderes Spiel", "warning")
    stand.sync.accept_game()
    assert game_of(stand) == game_of(master)


def test_the_master_stays_master_when_it_joins_a_game_that_had_a_later_one(camp):
    master, other = camp.master(), camp.lone_stand("blue")
    own = games.create_game(other.desk)
    trading.open_shift(other.desk, "blue", 38)
    trading.book_trade(other.desk, "blue", "buy", 1)
    other.take_role("master")
    other.take_role("stand", ["blue"])
    camp.pair(master, other)
    camp.wait(lambda: master.desk.game_index.find(own))
    games.join_game(master.desk, own)
    camp.wait(lambda: game_of(other) == game_of(master) and other.desk.game.master == master.desk.device)
    assert master.profile.role == "master"


def test_a_master_that_stepped_back_can_take_the_role_again(camp):
    first = camp.master()
    second = camp.stand(first, "blue")
    second.take_role("master")
    camp.wait(lambda: first.profile.role is None)
    first.take_role("master")
    camp.wait(lambda: second.sync.state.superseded_by == first.desk.device)
    assert (first.profile.role, first.sync.state.superseded_by, second.profile.role) == (
        "master",
        "",
        None,
    )


def test_a_stand_whose_master_is_away_neither_follows_nor_reports_to_another_games_master(camp):
    master, other = camp.master(), camp.master("other")
    stand = camp.stand(other, "blue")
    camp.close(other)
    camp.pair(master, stand)
    camp.wait(lambda: stand.sync.state.other_game or game_of(stand) == game_of(master))
    stand.sync.accept_game()
    camp.settle()
    today = game_of(master)
    camp.close(master)
    other = camp.device("other")
    camp.wait(lambda: stand.sync.state.asking or game_of(stand) != today)
    assert game_of(stand) == today
    trading.open_shift(stand.desk, "blue", 38)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    camp.wait(lambda: other.desk.history.frontier() == stand.desk.history.frontier())
    camp.run_until(lambda: not stand.sync.state.waiting_trades, 0.3)
    assert stand.sync.state.waiting_trades == 1
