"""Looking never moves anyone: the leader's list of games, going back to one, and joining two."""

import re
from dataclasses import replace
from functools import partial

import pytest

from tenochtitlan_desk.desk import games, play, show, strays, trading
from tenochtitlan_desk.desk.copies.backups import snapshot
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.attention.attention import attention
from tenochtitlan_desk.screens.attention.stray_question import ask_about_strays
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.games.other_games import contents
from tenochtitlan_desk.screens.stand.overview import gutter_cards
from tenochtitlan_desk.wording import game_name
from tests.support.desks import everything
from tests.support.stages import count_all
from tests.support.time import Time


@pytest.fixture
def leader(windowless):
    """In minute 40 of Tuesday's game. Weiß won Monday's, in which three stones were bought."""
    leader = windowless("master", rules=Rules(), time=Time())
    desk = leader.desk
    leader.monday = games.create_game(desk, name="Montag", master=True)
    play.start_clock(desk)
    trading.open_shift(desk, "blue", 38)
    trading.book_trade(desk, "blue", "buy", 3)
    play.adjust_clock(desk, 0)
    count_all(desk)
    show.begin_ceremony(desk)
    leader.tuesday = games.create_game(desk, name="Dienstag", master=True)
    play.start_clock(desk, 40 * 60_000)
    trading.open_shift(desk, "blue", 38)
    trading.book_trade(desk, "blue", "buy", 10)
    leader.shell.update()
    leader.shell.open("games")
    return leader


def asked(desk):
    return [(one.game.name, len(one.bookings)) for one in strays.undecided(desk)]


def test_an_earlier_game_shows_its_result_and_history_and_changes_nothing(leader):
    held = everything(leader.desk)
    leader.do("look_at", leader.monday)
    assert leader.view.places[0] == ("1. Platz: Viertel Weiß", "8 Punkte")
    leader.do("use", "go_journal")
    header = leader.shell.view().header
    assert (header.title, header.pages, header.clock) == ("Montag · Journal", [], None)
    assert [row.text for row in leader.view.rows if "Kauf" in row.text] == ["Kauf: 3 Steine für 28 Gold"]
    assert not any(row.voidable for row in leader.view.rows)
    leader.shell.back()
    leader.do("use", "go_evaluation")
    assert leader.view.gutters[0].stock.detail == "erwartet 35"
    leader.do("count_gutter", "blue")
    leader.type(35)
    assert "nur an" in leader.notice
    assert (leader.desk.game.game.id, everything(leader.desk), leader.horns) == (leader.tuesday, held, 0)


def test_going_to_a_finished_game_and_back_asks_first_sounds_nothing_and_leaves_no_question(leader):
    for game in (leader.monday, leader.tuesday):
        leader.shell.open("games")
        leader.do("look_at", game)
        leader.do("use", "resumeGame")
        assert ("wechseln mit" in leader.view.text, leader.desk.game.game.id == game) == (True, False)
        leader.do("choose", 0)
        assert (leader.desk.game.game.id, leader.horns, leader.shell.view().banner) == (game, 0, None)
    assert (asked(leader.desk), leader.desk.game.gutters["blue"].till) == ([], 101)


def test_a_game_that_an_earlier_release_left_is_no_question_after_a_visit(new_desk):
    desk = new_desk()
    monday = games.create_game(desk, name="Montag")
    trading.open_shift(desk, "blue", 38)
    trading.book_trade(desk, "blue", "buy", 3)
    tuesday = games.create_game(desk, name="Dienstag")
    games.resume_game(desk, monday)
    trading.open_shift(desk, "blue", 38)
    trading.book_trade(desk, "blue", "buy", 1)
    games.resume_game(desk, tuesday)
    assert asked(desk) == [("Montag", 1)]


@pytest.mark.parametrize("begun", [False, True])
def test_a_practice_game_is_a_question_only_if_it_interrupted_play(new_desk, begun):
    desk = new_desk()
    real = games.create_game(desk, master=True)
    if begun:
        play.start_clock(desk)
    games.create_game(desk, name="Probe", practice=True, master=True)
    trading.open_shift(desk, "blue", 38)
    trading.book_trade(desk, "blue", "buy", 3)
    games.resume_game(desk, real)
    assert asked(desk) == ([("Probe", 1)] if begun else [])


def test_all_that_was_booked_in_a_mistaken_game_is_one_question(leader, new_desk):
    desk = leader.desk
    games.create_game(desk, name="Versehen", master=True)
    play.start_clock(desk)
    for colour in ("green", "white"):
        stand = new_desk(like=desk)
        trading.open_shift(stand, colour, 38)
        trading.book_trade(stand, colour, "buy", 2)
        desk.merge(everything(stand))
    games.resume_game(desk, leader.tuesday)
    leader.shell.update()
    ask_about_strays(leader.shell, strays.undecided(desk)[0].subject)
    assert leader.view.text.count("1 Buchung") == 2
    leader.do("choose", 0)
    assert (asked(desk), [gutter.till for gutter in desk.game.gutters.values()]) == ([], [101, 0, 18, 18])


def test_devices_whose_clocks_suggest_different_answers_are_asked_about_in_turn(leader, new_desk):
    desk = leader.desk
    stands = {colour: new_desk(like=desk) for colour in ("green", "white")}
    games.create_game(desk, name="Mittwoch", master=True)
    for (colour, stand), hours in zip(stands.items(), (-1, 1), strict=True):
        stand.world = replace(stand.world, wall_ms=partial(int, desk.world.wall_ms() + hours * 3_600_000))
        trading.open_shift(stand, colour, 38)
        trading.book_trade(stand, colour, "buy", 2)
        desk.merge(everything(stand))
    leader.shell.update()
    ask_about_strays(leader.shell, strays.undecided(desk)[0].subject)
    said = []
    for _ in stands:
        leader.do("choose", [tone for _, tone in leader.view.options].index("primary"))
        said += [leader.shell.notice.text] if leader.shell.notice else []
    assert (asked(desk), said) == ([], ["1 Buchung zählt jetzt in diesem Spiel."])
    cards = gutter_cards(desk.game, leader.app.sync.state)
    assert [card.detail.partition(" ·")[0] for card in cards[2:]] == ["noch keine Meldung", "1 Buchung"]
    left = contents(desk, desk.game_index.find(leader.tuesday))
    assert left.trades == 2  # The leader's own, and the one that stayed.


def test_bookings_that_were_moved_into_the_wrong_game_can_come_back(leader, new_desk):
    desk, stand = leader.desk, new_desk(like=leader.desk)
    games.create_game(desk, name="Versehen", master=True)
    trading.open_shift(stand, "green", 38)
    trading.book_trade(stand, "green", "buy", 2)
    desk.merge(everything(stand))
    strays.decide(desk, *strays.undecided(desk), 1)
    games.resume_game(desk, leader.tuesday)
    assert (asked(desk), desk.game.gutters["green"].till) == ([("Versehen", 1)], 0)
    strays.decide(desk, *strays.undecided(desk), 1)
    assert (asked(desk), desk.game.gutters["green"].till) == ([], 18)


def test_a_game_with_a_result_is_not_joined(leader):
    leader.do("join_game", leader.monday)
    assert ("schon ein Ergebnis" in leader.notice, leader.shell.dialog) == (True, None)
    assert leader.desk.game.game.members == {leader.tuesday}


@pytest.mark.parametrize("led", [True, False])
def test_four_counts_finish_a_game_that_had_a_master_but_not_one_of_a_lone_counter(leader, new_desk, led):
    other = new_desk()
    games.create_game(other, master=led)
    count_all(other)
    arrival = Arrival(leader.desk, [snapshot(other)])
    assert arrival.may_join() != led
    if led:
        with pytest.raises(Refusal, match="finished_not_joined"):
            arrival.merge(join=True)
    else:
        arrival.merge(join=True)
    assert bool(leader.desk.game.city_counts("white")) != led


def test_games_without_a_name_are_told_apart_by_day_and_time(new_desk):
    time = Time()
    desk, names = new_desk(time=time), []
    for minutes in (1, 24 * 60, 0):
        games.create_game(desk, master=True)
        names.append(game_name(desk.game.game))
        time.advance(desk, minutes=minutes)
    assert len(set(names)) == 3
    assert all(re.fullmatch(r"Spiel vom 1[456]\.01\.2027 \d\d:\d\d", name) for name in names), names


def test_a_stored_tick_on_a_lone_game_names_the_trades_that_were_taken_back_too(leader, new_desk):
    desk, stand = leader.desk, new_desk()
    game = games.create_game(stand)
    trading.open_shift(stand, "green", 38)
    trading.book_trade(stand, "green", "buy", 2)
    trading.void_trade(stand, "green", trading.book_trade(stand, "green", "buy", 1).id)
    desk.merge(everything(stand))
    found = attention(leader.app, Derived(lambda state: []))
    assert [one.subject for one in found if one.code == "game_alone"] == [f"{game}/2"]
