"""The show, driven by the leader's one key or a clicker."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import counts, districts, play, show, trading
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.leader import open_master, paired_stand, shows
from tests.support.time import Time
from tests.support.yard import build

PROJECTORS = [(1024, 768), (1920, 1080)]


@pytest.fixture
def board(open_screen):
    screen = open_screen("master", rules=Rules(teams={"green": "Kolibris"}, start_gold=80), time=Time())
    screen.tap("go_board")
    return screen


def click(screen, key=Qt.Key.Key_PageDown):
    screen.settle()
    QTest.keyClick(screen.quick, key)


def open_gutters(desk, *stocks):
    play.start_clock(desk)
    for colour, stock in zip(COLOURS, stocks, strict=True):
        trading.open_shift(desk, colour, stock)


def test_the_slides_use_the_games_numbers_and_a_purchase_can_be_tried_without_booking_it(board):
    board.tap("next")
    assert "80 Gold und 3 Steine" in board.text("words")
    assert "Kolibris" in board.texts()
    for slide in show.SLIDES:
        if slide == "trying":
            board.tap("tryBuy10")
            assert (board.text("trial"), board.text("trialRate")) == (
                "Gekauft: 10 Steine für 101 Gold",
                "11",
            )
            board.tap("trySell5")
            assert board.text("trialStock") == "33 Steine"
        board.check_layout(PROJECTORS)
        click(board)
    assert (board.text("rate_blue"), board.desk.game.gutters["blue"].trade_count) == ("9", 0)


def test_the_last_slide_leads_home_to_the_clock(board):
    board.tap("next", *["next"] * len(show.SLIDES))
    assert (board.shell.page_name, board.text("start")) == ("master", "Uhr starten")


def test_a_clicker_changes_nothing_while_the_game_runs_and_reveals_nothing_provisional(board):
    play.start_clock(board.desk)
    before = board.desk.game.entry_count
    click(board)
    click(board, Qt.Key.Key_PageUp)
    assert board.desk.game.entry_count == before
    board.pass_time(minutes=89, seconds=53)
    assert board.text("countdown") == "7"
    board.pass_time(seconds=7)
    click(board)
    assert (board.desk.game.board.revealed, "keine Endzählung" in board.notice) == (None, True)


def test_the_board_says_what_a_point_costs_only_if_the_leader_asks(board):
    open_gutters(board.desk, 45, 45, 30, 60)  # Rates 8, 8, 11 and 5.
    assert not board.has("cost_house")
    board.tap("options", "option3")
    white, eight, green = 4 * 5 + 5 * 6, 4 * 8 + 5 * 9, 4 * 11 + 5 * 12
    assert board.text("cost_house") == f"{round((white + eight + 10) / 13)}" == "11"
    assert board.text("cost_palace") == f"{round((white + 2 * eight + green + 30) / 59)}" == "6"
    trading.open_shift(board.desk, "blue", 8)
    assert board.text("cost_palace") == "–"
    board.tap("options", "option3")
    assert not board.has("cost_house")


def test_the_crier_tells_one_true_fact_at_most_every_20_seconds(board):
    open_gutters(board.desk, 38, 38, 9, 38)
    assert board.text("headline") == "Grün ist fast ausverkauft!"
    build(board.desk, "blue", COLOURS, 0)
    trading.book_trade(board.desk, "green", "buy", 9)
    board.pass_time(seconds=19)
    assert board.text("headline") == "Tenochtitlan"
    districts.finish_floor(board.desk, *board.desk.game.site.plots)
    lines = []
    for _ in range(3):
        board.pass_time(seconds=20)
        lines.append(board.text("headline"))
    assert lines == ["Der erste Palast steht!", "Grün ist ausverkauft!", "Grün ist jetzt am teuersten."]


def test_the_crier_is_silent_about_a_stand_that_is_out_of_reach(open_screen):
    master = open_master(open_screen)
    stand = paired_stand(open_screen, master, "green")
    play.start_clock(master.desk)
    trading.book_trade(stand.desk, "green", "buy", 38)
    master.tap("go_board")
    shows(master, "headline", "Grün ist ausverkauft!")
    stand.close()
    shows(master, "note_green", "nicht aktuell")
    assert master.text("headline") == "Tenochtitlan"


def test_from_the_podium_through_the_replay_and_the_questions_and_back(board):
    open_gutters(board.desk, 38, 38, 38, 38)
    board.pass_time(minutes=30)
    trading.book_trade(board.desk, "green", "buy", 20, district="white")
    build(board.desk, "green", COLOURS[:3], 1)
    board.pass_time(minutes=60)
    for district in COLOURS:
        counts.count_city(board.desk, district, [Building("villa", 1)] * (district == "green"))
    click(board)
    click(board)
    assert (board.text("winner"), board.text("rank1")) == ("Kolibris", "2.")
    board.pass_time(minutes=10)
    assert board.has("winner")

    click(board)
    assert (board.text("rate_green"), board.text("score_green"), board.text("moment")) == (
        "9",
        "0 Punkte",
        "",
    )
    board.pass_time(seconds=30)
    board.tap("play")
    board.pass_time(seconds=30)
    assert [board.text(name) for name in ("rate_green", "score_green")] == ["13", "6 Punkte"]
    assert (board.text("headline")[-9:], board.text("moment")[:10]) == ("Minute 45", "Minute 30:")
    board.check_layout(PROJECTORS)
    scrubber = board.item("scrubber")
    place = scrubber.mapToScene(QPointF(scrubber.width() / 9, 5)).toPoint()
    QTest.mouseClick(board.quick, Qt.MouseButton.LeftButton, pos=place)
    assert board.text("headline").endswith("Minute 10")

    click(board)
    assert board.text("traded_white").startswith("20 Steine für 222 Gold gekauft")
    asked = []
    for _ in range(4):
        click(board)
        asked.append(board.text("question"))
        board.check_layout(PROJECTORS)
    assert (asked[0], len(set(asked))) == ("Warum wurde Grün so teuer? Wer hatte etwas davon?", 4)
    click(board)
    assert board.has("winner")


def test_a_game_with_nothing_in_it_ends_on_its_podium(board):
    for district in COLOURS:
        counts.count_city(board.desk, district, [])
    show.begin_ceremony(board.desk)
    for _ in range(3):
        board.tap("next")
    assert board.text("points0") == "0 Punkte"
