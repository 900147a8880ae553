import pytest

from tenochtitlan_desk.desk import districts, games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import everything
from tests.support.leader import follow, pair


@pytest.fixture
def master(open_screen):
    return open_screen("master", rules=Rules())


def count_houses(master, **houses):
    for district, number in houses.items():
        districts.count_city(master.desk, district, [Building("house", 1)] * number)


def place(screen, index):
    return " ".join(screen.text(f"{part}{index}") for part in ("rank", "district", "points", "pallets"))


def test_places_are_revealed_from_fourth_to_first(master):
    count_houses(master, blue=2, yellow=4, green=1, white=3)
    master.tap("menu", "go_ceremony")
    assert "Punkte" not in master.texts()
    master.tap("next", "next")
    assert place(master, 3) == "4. Grün 2 Punkte 0 Paletten"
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
    assert not master.has("provisional")
    master.tap("hide")
    assert "Gelb" not in master.texts()


def test_in_a_running_game_it_asks_first_and_nothing_counted_is_no_tie(master):
    games.start_clock(master.desk)
    master.open("ceremony")
    assert (master.has("settleTie"), master.shell.page.view().tie) == (False, "")
    master.tap("next")
    assert master.desk.game.board.revealed is None
    master.tap("option0")
    assert master.desk.game.board.revealed == 0


def test_a_tie_is_shared_until_the_leader_settles_it(master):
    count_houses(master, blue=4, yellow=4, green=1, white=3)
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


def test_a_district_without_a_count_keeps_the_result_provisional(master):
    count_houses(master, blue=1, yellow=2, white=3)
    master.tap("menu", "go_ceremony")
    assert master.text("doubt0") == "Viertel Grün hat keine Endzählung."
    master.tap("resolve0", "add_villa1", "back", "option0")
    assert master.text("doubt0") == "Viertel Grün: Eine Zählung auf diesem Gerät ist nicht gespeichert."
    master.tap("resolve0", "save", "back")
    assert master.text("verdict") == "✓ Alles ist gezählt und angekommen"


def test_two_different_counts_keep_the_result_provisional_until_one_is_chosen(master, new_desk):
    elsewhere = new_desk(like=master.desk)
    districts.count_city(elsewhere, "blue", [Building("villa", 2)])
    count_houses(master, blue=4, yellow=3, green=2, white=1)
    master.desk.merge(everything(elsewhere))
    master.tap("menu", "go_ceremony")
    assert "Viertel Blau hat zwei verschiedene Zählungen" in master.text("doubt0")
    master.tap("resolve0", "keep0", "back")
    assert "meldet sich nicht" in master.text("doubt0")  # The device that the other count came from.
    assert not master.has("doubt1")


def test_a_silent_device_is_named_and_its_late_count_changes_the_winner(master, open_screen):
    site = open_screen("site")
    site.station.change_profile(name="Tablet 7")
    pair(master, site)
    follow(master, site)
    count_houses(master, blue=4, yellow=3, green=2, white=1)
    site.wait(lambda: site.desk.game.city_counts("white"))
    site.close()
    with Desk.open(site.folder) as offline:
        districts.count_city(offline, "white", [Building("palace", 1)])
    master.tap("menu", "go_ceremony")
    master.wait(lambda: master.has("doubt0") and "meldet" in master.text("doubt0"))
    assert master.text("doubt0") == "Bauplatz · Tablet 7 meldet sich nicht."
    master.tap(*["next"] * 4)
    assert (master.text("winner"), master.has("provisional")) == ("Blau", True)
    open_screen(folder=site.folder)
    master.wait(lambda: master.text("winner") == "Weiß" and not master.has("provisional"))


def test_the_leader_can_do_without_a_dead_device(master, open_screen):
    site = open_screen("site")
    pair(master, site)
    follow(master, site)
    count_houses(master, blue=4, yellow=3, green=2, white=1)
    site.close()
    master.tap("menu", "go_ceremony")
    master.wait(lambda: master.has("doubt0"))
    master.tap("resolve0", "option0")
    assert not master.has("doubt0")
