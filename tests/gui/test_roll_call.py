import pytest
from msgspec.structs import replace

from tenochtitlan_desk.desk import show, trading
from tenochtitlan_desk.desk.games import change_plan
from tenochtitlan_desk.rules.posts import staffed
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.planning.saved_kit import kit_state, note_saved
from tests.gui.test_plan import fits_without_scrolling, wait_for_plan

PRINTED = staffed(Rules(boys=31, minutes=75, people=7, slips=8, slip_rows=16))


@pytest.fixture
def master(open_screen):
    master = open_screen("master", rules=PRINTED)
    note_saved(master.desk)
    master.open("roll_call")
    return master


def answer(master, **figures):
    for question, figure in figures.items():
        master.tap(f"wish_{question}")
        master.type(figure)
    wait_for_plan(master)


def test_when_everybody_came_it_is_one_tap(master):
    assert master.text("confirm") == "Alle sind da"
    master.tap("confirm")
    game = master.desk.game.game
    assert (master.shell.page_name, game.rules, game.printed) == ("master", PRINTED, PRINTED)


def test_absences_move_the_people_and_keep_the_kit_the_game_and_its_counts(master):
    trading.open_shift(master.desk, "blue", 37)
    answer(master, children=27, people=6)
    assert master.text("passage0").splitlines() == [
        "Abziehen von: Basen (4).",
        "Neu besetzen: Rundgang an den Basen (2), Bauplatz.",
    ]
    assert master.text("passage1").startswith("Wir sind heute 27 Kinder, 6 oder 7 je Viertel.")
    assert fits_without_scrolling(master)
    master.tap("confirm")
    rules = master.desk.game.rules
    assert (rules.boys, rules.people, rules.slips, rules.row_stones) == (27, 6, 8, 2)
    assert (kit_state(master.desk), master.desk.game.stocks["blue"]) == ("saved", 37)
    master.open("roll_call")
    answer(master, children=31, people=7)
    assert master.text("confirm") == "Alle sind da"


def test_a_short_lap_is_answered_with_a_longer_one(master):
    answer(master, lap_seconds="1:00")
    assert master.text("heading0") == "So sind die Laufzettel lange vor dem Horn voll."
    assert fits_without_scrolling(master)
    master.tap("takeRemedy", "confirm")
    assert master.desk.game.rules.lap_seconds >= 150  # At 150 s these slips last nine tenths of the time.


def test_more_children_than_slips_are_offered_a_new_plan_with_the_pages_that_change(master):
    answer(master, children=60, people=11)
    assert master.text("heading0") == "Es gibt nur 32 Laufzettel für 60 Kinder."
    master.tap("planAnew")
    wait_for_plan(master)
    assert master.text("packDetail3").startswith("seit dem letzten Druck neu: ")
    master.tap("create")
    assert (master.desk.game.rules.slips >= 15, kit_state(master.desk)) == (True, "stale")


def test_one_person_left_is_told_what_would_do_and_answers_are_not_lost_unasked(master):
    master.tap("wish_people")
    master.type(1)
    assert "ein älteres Kind" in master.notice
    master.shell.hide_notice()
    master.tap("erase", "digit6", "back")
    assert (master.shell.page_name, master.text("option0")) == ("roll_call", "Verwerfen")


def test_the_slides_show_what_to_announce_just_before_the_last(master):
    change_plan(master.desk, "", replace(PRINTED, boys=28, minutes=60), printed=PRINTED)
    master.tap("back", "option0", "explain", *["next"] * 7)
    assert (master.item("next").property("detail"), show.act_of(master.desk)) == ("Folie 8 von 9", "slides")
    master.open("board")
    assert [master.text("today0"), master.text("today1")] == [
        "Wir sind heute 28 Kinder, 7 je Viertel.",
        "Wir spielen 60 statt 75 Minuten.",
    ]


def test_tomorrow_starts_from_the_printed_plan_and_needs_only_new_slips(master):
    change_plan(master.desk, "", replace(PRINTED, boys=28), printed=PRINTED)
    master.open("new_game")
    master.tap("create")
    assert (master.desk.game.rules, master.text("next")) == (PRINTED, "Neue Laufzettel drucken")
