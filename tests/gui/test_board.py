import pytest
from PySide6.QtGui import QGuiApplication

from tenochtitlan_desk.desk import counts, play, trading
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.rules.events import TradeBooked
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.odd_entries import odd_entry
from tests.support.time import Time
from tests.support.yard import build


@pytest.fixture
def board(open_screen):
    screen = open_screen("master", rules=Rules(), time=Time())
    for colour in COLOURS:
        trading.open_shift(screen.desk, colour, 38)
    play.start_clock(screen.desk)
    screen.tap("go_board")
    return screen


def test_the_board_shows_rates_with_their_trend_of_five_minutes(board):
    board.pass_time(minutes=1)
    trading.book_trade(board.desk, "blue", "buy", 10)
    trading.book_trade(board.desk, "white", "sell", 5)
    assert [board.text(f"rate_{colour}") for colour in COLOURS] == ["11", "9", "9", "8"]
    assert [board.text(f"sell_{colour}") for colour in COLOURS] == ["11", "9", "9", "8"]
    assert [board.text(f"trend_{colour}") for colour in COLOURS] == ["▲ +2", "", "", "▼ −1"]
    board.pass_time(minutes=6)
    assert (board.text("trend_blue"), board.text("clock")) == ("", "83:00")


def test_scores_stay_hidden_until_the_leader_shows_them(board):
    build(board.desk, "green", COLOURS[:3], 3, roof=True)
    assert "36" not in board.texts()
    board.tap("options", "option2")
    assert board.text("score_green") == "36 Punkte"
    board.tap("options", "option2")
    assert "36" not in board.texts()


def test_the_board_shows_the_signals_itself_and_leads_back(board):
    board.pass_time(minutes=80)
    assert board.text("headline") == "Muschelhorn!"
    assert not board.has("banner")
    board.tap("options", "option0")
    assert board.shell.page_name == "master"


def test_a_board_device_marks_practice_and_reaches_its_menu(open_screen):
    board = open_screen("board", practice=True)
    assert board.has("practiceMark")
    board.tap("options")
    assert board.shell.page_name == "menu"


def test_the_second_window_stays_follows_the_reveal_and_closes_by_itself(board):
    for district in COLOURS:
        counts.count_city(board.desk, district, [])
    board.tap("options", "option1", "options", "option0", "menu", "go_ceremony", "next", "option0", "next")
    second = board.window.second_screen
    second.window.shell.update()
    assert touch.find_item(second.window.quick, "points3").property("text") == "0 Punkte"
    second.window.quick.close()
    board.wait(lambda: second.window is None)
    assert board.shell.page_name == "ceremony"


def test_a_trade_is_painted_on_the_master_before_the_second_window_follows(board, monkeypatch):
    monkeypatch.setattr("tenochtitlan_desk.gui.polite_timer._LONGEST_TAP_S", 60)
    board.tap("options", "option1")
    board.open("stand")
    board.tap("tab_blue", "buy10")
    second, drawn = board.window.second_screen.window.quick, []
    touch.find_item(second, "rate_blue").textChanged.connect(lambda: drawn.append("board"))
    board.quick.frameSwapped.connect(lambda: board.desk.game.gutters["blue"].till and drawn.append("stand"))
    board.tap("confirm")
    board.wait(lambda: "board" in drawn)
    assert drawn[0] == "stand"


def test_the_second_window_ends_with_the_program(board):
    board.tap("options", "option1")
    assert sum(window.isVisible() for window in QGuiApplication.allWindows()) == 2
    board.close()
    assert not any(window.isVisible() for window in QGuiApplication.allWindows())


def test_one_trade_stamped_an_hour_ahead_bends_no_other_trend(windowless):
    board = windowless("board", rules=Rules(), time=Time())
    play.start_clock(board.desk)
    board.time.advance(board.desk, minutes=10)
    shift = trading.open_shift(board.desk, "blue", 38).id
    trade = TradeBooked("blue", shift, "buy", 1, 9, 38, ((9, 1),))
    board.desk.merge([odd_entry(board.desk.game.game.id, trade, lamport=90, game_ms=70 * 60_000)])
    trading.open_shift(board.desk, "yellow", 38)
    trading.book_trade(board.desk, "yellow", "buy", 10)
    assert {text.name: text.text for text in board.view.scene.texts}["trend_yellow"] == "▲ +2"


def test_the_board_draws_the_pause_itself_and_its_motion_can_be_switched_off(board):
    play.pause_clock(board.desk)
    assert (board.text("headline"), board.has("pauseStop")) == ("PAUSE", False)
    board.tap("options", "option5")
    assert board.desk.game.board.still
    board.tap("options", "option0")
    assert board.has("pauseStop")
