import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.pads import commands
from tenochtitlan_desk.pads.games import table_games
from tenochtitlan_desk.pads.pad_crib import PadCribPage
from tenochtitlan_desk.pads.pad_log import PadLogPage
from tenochtitlan_desk.pads.pad_sheet import PadSheetPage
from tenochtitlan_desk.rules import pad_events as ev
from tests.support.leader import write
from tests.support.screens import SIZES


def begin(open_screen, game, players, **how):
    screen = open_screen(**how)
    screen.tap("go_pads", f"game_{game}", f"players{players}", "begin")
    return screen


def standing(screen, players):
    return [(screen.text(f"total{player}"), screen.text(f"rank{player}")) for player in range(players)]


def fill(screen, key, *values):
    screen.tap(f"{key}_0")
    for value in values:
        screen.type(value)


def test_a_sheet_goes_from_the_start_screen_to_a_ranking_and_is_there_after_a_restart(open_screen):
    screen = begin(open_screen, "sumera", 3)
    assert standing(screen, 3) == [("0", "")] * 3
    fill(screen, "fields", 12, 28, 9)
    fill(screen, "free_figures", 3, 2, 0)
    fill(screen, "marriages", 2, 1, 3)
    assert standing(screen, 3) == [("60", "Platz 1"), ("60", "Platz 1"), ("54", "Platz 3")]
    assert screen.text("realm_2") == "54 Punkte"
    screen.close()

    screen = open_screen(folder=screen.folder)
    screen.tap("go_pads")
    assert screen.text("scores0") == "Spieler 1: 60 · Spieler 2: 60 · Spieler 3: 54"
    screen.tap("pad0", "undo")
    assert screen.notice == "Zurückgenommen: Spieler 3: Ehen – 3"
    assert standing(screen, 3)[2] == ("0", "Platz 3")


def test_an_impossible_count_is_refused_on_the_keypad_and_a_correction_asks_nobody_else(open_screen):
    screen = begin(open_screen, "sumera", 2)
    fill(screen, "fields", 31)
    assert screen.notice == "Ein Spieler hat nur 30 Steine."
    screen.tap("erase", "dialogAccept", "dialogAccept")
    assert [screen.text("fields_0"), screen.text("fields_1")] == ["3", "0"]
    fill(screen, "fields", 30)
    assert screen.text("fields_0") == "30"
    assert not screen.has("typed")


def test_a_long_sheet_stays_where_it_was_scrolled_to(open_screen):
    screen = begin(open_screen, "nova-roma", 2)
    screen.tap("scrollDown", "scrollDown", "scrollDown", "first_player_1")
    assert (screen.text("first_player_1"), screen.text("total1")) == ("ja", "2")
    assert not screen.item("scrollDown").isEnabled()


def test_virtue_can_be_typed_below_zero(open_screen):
    screen = begin(open_screen, "architects", 1)
    fill(screen, "virtue_points", -7)
    assert screen.text("total0") == "−7"


def test_a_log_goes_from_the_start_screen_to_a_ranking(open_screen):
    screen = begin(open_screen, "skyscrapers", 2)
    screen.tap("connections2", "workers1", "highest", "place", "place", "turn1", "connectionsMore")
    screen.type(7)
    screen.tap("place", "fell")
    assert standing(screen, 2) == [("7", "Platz 1 · 15 Karten"), ("2", "Platz 2 · 16 Karten")]
    assert screen.text("step4") == "Spieler 1: Karte (2 + 1) × 2 = 6"
    screen.tap("end", "option0", "highestWorker0", "highestWorker1")
    assert screen.notice.startswith("Nur 1 Spieler kann den höchsten Arbeiter haben.")
    assert standing(screen, 2) == [("−3", "Platz 2 · 15 Karten"), ("7", "Platz 1 · 0 Karten")]

    screen.tap("sheet", "cards_left_0")
    screen.type(1)
    assert standing(screen, 2) == [("11", "Platz 1"), ("7", "Platz 2")]


def test_a_collapse_puts_the_leader_last_until_it_is_undone(open_screen):
    screen = begin(open_screen, "skyscrapers", 2)
    screen.tap("connections4", "place", "end", "option1")
    assert standing(screen, 2) == [("4", "Platz 2 · 16 Karten"), ("0", "Platz 1 · 17 Karten")]
    assert not screen.has("place")
    assert not screen.has("highestWorker0")
    screen.tap("undo", "place")
    assert standing(screen, 2)[0] == ("5", "Platz 1 · 15 Karten")


def test_a_typed_name_is_shown_as_typed_and_the_crib_is_one_tap_away(open_screen):
    screen = open_screen()
    screen.tap("go_pads", "players5", "name1")
    for letter in "<b>{n}":
        QTest.keyClick(screen.quick, letter, Qt.KeyboardModifier.NoModifier)
    screen.tap("game_sumera", "begin")
    assert [screen.text("player1"), screen.text("player3")] == ["<b>{n}", "Spieler 4"]
    assert not screen.has("player4")
    screen.tap("crib")
    assert "Höchstens 5 Steine." in screen.texts()


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_pad_screen_fits_with_a_full_table_and_long_names(open_screen, language):
    screen = open_screen()
    screen.app.change_profile(language=language)

    def check(page, **arguments):
        screen.open(page, **arguments)
        screen.check_layout(SIZES[:1] if page is PadCribPage else SIZES[::3])

    for game in table_games().values():
        pad = commands.open_pad(screen.desk, game.key, ["Maximilian-Wolfg"] * game.players[-1])
        screen.desk.write(ev.PadWorkerFell(9), game=pad)
        if game.logged:
            commands.book_step(screen.desk, pad, ev.PadCardPlaced(0, 99, 99, highest=True))
            check(PadLogPage, pad=pad)
            commands.book_step(screen.desk, pad, ev.PadEnded(0, collapsed=False))
            check(PadLogPage, pad=pad)
        else:
            screen.desk.write(ev.PadCountSet(0, game.rows[0].key, 9999), game=pad)
        check(PadSheetPage, pad=pad)
        assert screen.has("warning")
        for _ in game.rows[6::5]:
            screen.tap("scrollDown")
            screen.check_layout(SIZES[:1])
        check(PadCribPage, game=game)
    check("pads")


def test_a_pad_made_by_mistake_is_renamed_put_away_and_brought_back(open_screen):
    screen = begin(open_screen, "sumera", 2)
    screen.tap("back", "label0")
    write(screen, "name0", "Probe")
    write(screen, "name2", "Ida")
    screen.check_layout()
    screen.tap("save")
    assert "Probe · Sumera" in screen.texts()
    assert screen.text("scores0") == "Spieler 1: 0 · Ida: 0"
    screen.tap("label0", "putAway")
    assert not screen.has("pad0")
    screen.tap("putAwayPads", "label0", "putAway")
    assert (screen.has("pad0"), screen.has("putAwayPads")) == (True, False)
