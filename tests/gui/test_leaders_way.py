"""The leader's way through a game, counted in taps on the real screens."""

from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import play, show, trading
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.rules.events import ClockSet
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.planning.saved_kit import note_saved
from tests.support.leader import agree, open_master, paired_stand
from tests.support.phones import NoPort, Phone
from tests.support.stages import STAGES, count_all, reach
from tests.support.time import Time

TITLES = dict(zip(STAGES, ["Vorher", "Erklären", "Spielen", "Zählen", "Danach"], strict=True))


@pytest.fixture
def taps(monkeypatch):
    """Every touch on a window."""
    made, tap_at = [], touch.tap_at
    monkeypatch.setattr(touch, "tap_at", lambda window, point: (made.append(point), tap_at(window, point)))
    return made


@pytest.fixture
def playing(open_screen):
    master = open_screen("master", rules=Rules(), time=Time())
    play.start_clock(master.desk)
    master.pass_time(minutes=18)
    return master


def key_count(screen, within=None):
    screen.settle()
    root = screen.item(within) if within else screen.quick.contentItem()
    return sum(bool(item.property("isKey")) for item in touch.visible_items(root))


def test_from_the_first_start_to_a_saved_kit_takes_18_taps_and_one_for_the_lap(open_screen, taps, tmp_path):
    master = open_screen()
    master.shell.last_folder = tmp_path
    master.tap("role_master")
    for answer in (31, 75, 7, 300, ""):
        master.type(answer)
    master.tap("device_paper")
    master.wait(lambda: master.item("create").isEnabled(), 120)
    master.tap("create")
    assert master.text("next") == "Drucksachen speichern"
    master.tap("next", "saveKit", "dialogAccept")
    assert (len(taps), len(list(tmp_path.glob("Tenochtitlan*/0*.pdf")))) == (19, 1)
    master.tap("back")
    assert (master.text("go_printingState"), master.text("next")) == ("✓ erledigt  ›", "Wer ist heute da?")


def test_on_the_day_twelve_taps_call_the_roll_seat_four_phones_show_the_slides_and_start_the_clock(
    open_screen, taps
):
    master = open_screen("master", rules=Rules(), time=Time())
    note_saved(master.desk)
    master.close()
    master = open_screen(folder=master.folder, time=master.time)
    master.tap("next", "confirm")
    assert master.app.phones.is_open
    port, seats = NoPort(master.app), []
    for _ in range(4):
        phone = Phone(port)
        phone.scan(master.shell.page.view().panel.code.text)
        phone.sync()
        phone.count(38)
        phone.sync()
        seats.append(phone.seat["colour"])
    assert (seats, master.text("readySummary")) == (
        ["blue", "yellow", "green", "white"],
        "4 von 4 Börsen bereit",
    )
    master.tap("done", *["next"] * 8, "start")
    assert (len(taps), master.desk.phase, master.text("title")) == (12, Phase.RUNNING, "Spielen")


def test_without_the_clock_the_game_begins_when_the_leader_says_so(open_screen):
    master = open_screen("master", rules=Rules(device="paper"))
    for stock in (38, 31):
        trading.call_level(master.desk, "blue", stock)
    assert master.text("title") == "Vorher"
    master.tap("startNow", "option1")
    assert (master.text("title"), master.desk.clock.reading()) == ("Spielen", None)
    master.tap("endGame")
    assert master.shell.page_name == "final_count"


def test_in_play_home_has_8_keys_and_the_menu_11(playing):
    assert key_count(playing) == 8
    playing.tap("menu")
    assert key_count(playing, "page") == 11


def test_pausing_is_one_tap_and_resuming_another(playing):
    playing.tap("pause")
    playing.pass_time(minutes=5)
    playing.tap("pauseResume")
    playing.pass_time(minutes=2)
    assert playing.text("clockChip") == "noch 70:00"


def test_from_an_early_end_to_the_ceremony_takes_three_taps_beside_the_counting(playing):
    playing.tap("endGame", "option1")
    assert playing.text("next") == "Viertel Blau zählen"
    count_all(playing.desk)
    playing.tap("next")
    assert (playing.shell.page_name, playing.desk.game.board.revealed) == ("ceremony", 0)
    playing.tap("next", "next", "next", "back")
    assert (playing.text("winner"), playing.text("next")) == ("Weiß", "Urkunden speichern")


def test_the_horn_and_the_end_are_taken_back_without_the_minutes_played_since(playing):
    playing.tap("endGame", "option0")
    assert playing.text("clockChip") == "Muschelhorn! 10:00"
    playing.pass_time(minutes=2)
    playing.tap("endGame", "option0")
    playing.pass_time(minutes=30)
    playing.tap("takeBackEnd", "option0")
    assert playing.text("clockChip") == "Muschelhorn! 8:00"
    playing.tap("takeBackEnd", "option0")
    assert (playing.text("clockChip"), playing.has("takeBackEnd")) == ("noch 70:00", False)
    assert {one.event.action for one in playing.desk.game.records(ClockSet)} == {"start", "adjust"}


def test_one_tap_leads_home_from_every_page_however_deep(playing):
    for route in get_args(Route):
        playing.open("stations")
        playing.open(route)
        playing.tap("home")
        assert (route, len(playing.shell.pages), playing.text("title")) == (route, 1, "Spielen")


def test_a_tablet_that_takes_over_finds_the_same_stage(open_screen):
    master = open_master(open_screen)
    heir = paired_stand(open_screen, master, "green")
    reach(master, "counting")
    agree(master, heir)
    master.close()
    heir.wait(lambda: not heir.app.sync.state.master_in_reach)
    heir.tap("menu", "go_welcome", "role_master", "option0")
    assert (heir.text("title"), heir.text("next")) == ("Zählen", "Viertel Blau zählen")


@pytest.mark.parametrize("stage", STAGES)
def test_a_restart_returns_to_the_stage(open_screen, stage):
    master = open_screen("master", rules=Rules())
    reach(master, stage)
    master.close()
    assert open_screen(folder=master.folder).text("title") == TITLES[stage]


def test_a_number_block_without_num_lock_reveals_nothing_from_another_page(playing):
    play.adjust_clock(playing.desk, 0)
    count_all(playing.desk)
    for route in set(get_args(Route)) - {"board", "ceremony"}:
        playing.shell.go_home()
        playing.open(route)
        playing.shell.step_show(True)
    playing.open("typed_sheet")
    playing.settle()
    for _ in range(4):
        QTest.keyClick(playing.quick, Qt.Key.Key_PageDown, Qt.KeyboardModifier.KeypadModifier)
    assert playing.desk.game.board.revealed is None
    playing.open("ceremony")
    playing.settle()
    QTest.keyClick(playing.quick, Qt.Key.Key_PageDown)
    assert show.act_of(playing.desk) == "podium"
