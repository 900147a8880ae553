"""A lost laptop's entries turn up after its successor has decided, and with higher counters."""

import pytest

from tenochtitlan_desk.desk import counts, games, play, result, show
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS
from tests.support.desks import everything


def declare(desk, winner):
    for district in COLOURS:
        counts.count_city(desk, district, [Building("house", 1)] * (1 + (district == winner)))
    result.declare(desk)


def winner(desk):
    return min(COLOURS, key=lambda district: desk.game.standings[district].rank)


@pytest.fixture
def masters(new_desk):
    lost = new_desk()
    games.create_game(lost, master=True)
    play.start_clock(lost)
    heir = new_desk(like=lost)
    games.take_master(heir)
    for _ in range(20):
        play.pause_clock(lost)
        play.resume_clock(lost)
    return lost, heir


def test_the_successors_result_clock_and_board_stay_on_both(masters):
    lost, heir = masters
    play.adjust_clock(heir, 0)
    declare(heir, "green")
    show.begin_ceremony(heir)
    clock, board = heir.game.clock, heir.game.board
    declare(lost, "blue")
    show.begin_ceremony(lost)
    show.forward(lost)
    assert lost.game.board != board
    for desk, other in (masters, masters[::-1]):
        desk.merge(everything(other))
        assert (winner(desk), desk.game.clock, desk.game.board) == ("green", clock, board)


def test_what_the_successor_has_not_decided_comes_from_the_lost_laptop(masters):
    lost, heir = masters
    declare(lost, "blue")
    heir.merge(everything(lost))
    assert (winner(heir), heir.game.clock) == ("blue", lost.game.clock)


@pytest.mark.parametrize("was_master", [True, False])
def test_whoever_declares_anew_with_all_in_hand_has_the_last_word(masters, new_desk, was_master):
    lost, heir = masters
    declare(heir, "green")
    desk = lost if was_master else new_desk(like=lost)
    desk.merge(everything(heir))
    result.choose_city(desk, "white", result.City({Building("palace", 3): 1}))
    heir.merge(everything(desk))
    assert (winner(desk), winner(heir)) == ("white", "white")


def test_a_master_that_leads_again_keeps_what_its_successor_decided(masters):
    lost, heir = masters
    declare(lost, "blue")
    declare(heir, "green")
    lost.merge(everything(heir))
    games.take_master(lost)
    assert winner(lost) == "green"
