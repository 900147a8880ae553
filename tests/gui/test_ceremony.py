import pytest

from tenochtitlan_desk.desk import counts, games, play
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.result import count_doubts
from tenochtitlan_desk.rules.settings import Rules


@pytest.fixture
def master(open_screen):
    return open_screen("master", rules=Rules())


def count_houses(master, **houses):
    for district, number in houses.items():
        counts.count_city(master.desk, district, [Building("house", 1)] * number)


def place(screen, index):
    return " ".join(screen.text(f"{part}{index}") for part in ("rank", "district", "points", "pallets"))


def test_places_are_revealed_from_fourth_to_first(master):
    count_houses(master, blue=2, yellow=4, green=1, white=3)
    master.tap("menu", "go_ceremony")
    assert "Punkte" not in master.texts()
    master.tap("next", "next")
    assert place(master, 3) == "4. Grün 2 Punkte "
    assert not any(name in master.texts() for name in ("Blau", "Gelb", "Weiß"))
    master.tap("next")
    assert (master.has("rank2"), master.has("rank1")) == (True, False)
    master.tap("next")
    assert [place(master, index) for index in range(3)] == [
        "1. Gelb 8 Punkte 5 Paletten",
        "2. Weiß 6 Punkte 3 Paletten",
        "3. Blau 4 Punkte 1 Palette",
    ]
    assert master.text("winner") == "Gelb"
    master.tap("hide")
    assert "Gelb" not in master.texts()
    assert not master.has("toCertificates")
    master.tap("next", "toCertificates")
    assert master.text("next") == "Urkunden speichern"


def test_in_a_running_game_it_asks_first_and_nothing_counted_is_no_tie(master):
    play.start_clock(master.desk)
    master.open("ceremony")
    assert (master.has("settleTie"), master.shell.page.view().tie) == (False, "")
    count_houses(master, blue=2, yellow=4, green=1, white=3)
    master.tap("next")
    assert master.desk.game.board.revealed is None
    master.tap("option0")
    assert master.desk.game.board.revealed == 0


def test_a_tie_is_shared_until_the_leader_settles_it(master):
    count_houses(master, blue=4, yellow=4, green=1, white=3)
    for doubt in count_doubts(master.desk.game):  # The two equal cities.
        games.note_finding(master.desk, doubt.key)
    master.tap("menu", "go_ceremony", *["next"] * 4)
    assert [place(master, 0), place(master, 1)] == [
        "1. Blau 8 Punkte 5 Paletten",
        "1. Gelb 8 Punkte 5 Paletten",
    ]
    assert master.text("winner") == "Blau & Gelb"
    master.tap("settleTie", "option1")
    assert [place(master, 0), place(master, 1)] == [
        "1. Gelb 8 Punkte 5 Paletten",
        "2. Blau 8 Punkte 3 Paletten",
    ]
    master.tap("settleTie", "option0")
    assert master.text("winner") == "Blau & Gelb"


def test_a_district_without_a_count_is_settled_before_the_ceremony(master):
    count_houses(master, blue=1, yellow=2, white=3)
    master.open("ceremony")
    assert master.text("doubt0") == "Viertel Grün hat keine Endzählung."
    assert master.text("next") == "Erst Viertel Grün klären"
    master.tap("next", "add_villa2", "save")
    master.open("ceremony")
    assert master.text("verdict") == "✓ Alle vier Städte sind gezählt"


def test_the_clicker_on_the_board_names_a_missing_count_and_opens_nothing(master):
    play.start_clock(master.desk, 90 * 60_000)
    master.open("board")
    master.shell.act(lambda: master.shell.step_show(True))
    assert (master.shell.page_name, master.notice) == ("board", "Viertel Blau hat noch keine Endzählung.")
