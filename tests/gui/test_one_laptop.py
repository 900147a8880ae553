"""The master with paper stands, or serving the stations itself."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import codes
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time
from tests.support.yard import count


def keys(screen, text):
    named = {"+": Qt.Key.Key_Plus, "-": Qt.Key.Key_Minus, "*": Qt.Key.Key_Asterisk, "/": Qt.Key.Key_Slash}
    screen.settle()
    for sign in text:
        QTest.keyClick(screen.quick, named.get(sign) or sign)


def test_a_whole_game_on_one_laptop_with_paper_stands(open_screen):
    master = open_screen("master", time=Time())
    master.tap("create")
    master.tap("clockChip", "start", "option0", "back")
    master.pass_time(minutes=20)
    master.tap("call_blue", "tens20")
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("level28", "notice", "call_green", "tens0", "level0", "notice", "go_board")
    assert [master.text(name) for name in ("rate_blue", "note_blue", "note_green", "note_white")] == [
        "11",
        "zugerufen: 28",
        "ausverkauft",
        "noch keine Meldung",
    ]
    master.pass_time(minutes=6)
    assert master.text("note_blue") == "nicht aktuell"
    master.tap("options", "option0")
    master.pass_time(minutes=64)
    master.tap("banner", "go_stations")
    master.check_layout([*SIZES, UPRIGHT])

    master.tap(
        "code_stand_blue", "typed_sheet_blue", "key1", "key0", "addBuy", "key3", "addSell", "key7", "addBuy"
    )
    master.tap("row3", "option2", "key3", "key1", "addCount")
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("finish", "bookSheet", "notice", "tab_green")
    keys(master, "38+12,4-63/")
    assert master.text("row2") == "2.  Verkauf 4: 63 Gold · laut Leiter 64"
    master.close()
    master = open_screen(folder=master.folder, time=master.time)
    master.tap(
        "alertOption1",
        "go_stations",
        "code_stand_green",
        "typed_sheet_green",
        "finish",
        "bookSheet",
        "notice",
        "back",
        "back",
    )

    gutters = master.desk.game.gutters
    assert (gutters["blue"].level, gutters["blue"].till) == (31, (9 + 9 + 50 + 33) - (11 + 11 + 10))
    assert (gutters["green"].level, gutters["green"].till) == (4, 18 + 50 + 55 + 60 + 65 + 70 + 75 + 96 - 63)
    assert codes(master.desk) == ["price_off_ladder"]
    master.tap("next")
    count(master, "blue", "house1", "villa2")
    count(master, "yellow", "palace1roof")
    count(master, "green", "villa3roof")
    count(master, "white", "house3")
    master.tap(*["next"] * 4)
    assert [master.text(f"points{n}") for n in range(4)] == [
        f"{n} Punkte" for n in (30 + 6, 2 + 18, 10 + 3, 10)
    ]
    assert master.text("winner") == "Grün"


def test_the_master_serves_every_station_and_keeps_its_role_and_its_board(open_screen):
    master = open_screen("master", rules=Rules(), practice=True, time=Time())
    play.start_clock(master.desk)
    master.window.second_screen.switch()
    master.tap("go_stations", "code_stand_white", "stand_white", "confirm", "buy3")
    assert master.text("headline") == "Nimm 28 Gold, gib 3 Steine"
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("confirm", "back", "code_stand_blue", "stand_blue", "confirm")
    assert (master.text("title"), master.has("tab_white"), master.has("tab_green")) == (
        "Börse Blau, Weiß",
        True,
        False,
    )
    master.tap("back", "code_base_green", "district_base_green", "payRows3", "back")
    master.tap("code_site", "go_site", "new_blue", "colour_blue", "colour_green", "whole1", "back")
    state = master.desk.game
    assert (state.gutters["white"].till, state.row_count("green"), state.scores["blue"]) == (28, 3, 2)
    assert (master.app.profile.role, master.text("readySummary")) == (
        "master",
        "2 von 4 Börsen bereit",
    )
    board = master.window.second_screen.window.shell.page.view().scene
    assert {text.name: text.text for text in board.texts}["rate_white"] == "10"
