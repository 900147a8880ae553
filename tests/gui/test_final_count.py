import pytest

from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.yard import build, count


@pytest.fixture
def counter(open_screen):
    screen = open_screen("stand", "blue", rules=Rules())
    screen.tap("menu", "go_final_count")
    return screen


def test_forty_buildings_take_forty_taps_and_two_for_each_district(counter):
    ten = ["house1", "house2", "house3roof", "villa1", "villa2roof", "villa3", "palace1roof", "palace2"]
    ten += ["palace3roof"] * 2
    for district in COLOURS:
        count(counter, district, *ten)
    assert counter.desk.game.scores == dict.fromkeys(COLOURS, 2 + 6 + 13 + 6 + 22 + 30 + 13 + 30 + 2 * 59)
    assert counter.text("total") == "10 Gebäude · 240 Punkte"
    assert not counter.has("importSheet")


def test_the_count_starts_from_the_site_shows_differences_and_is_what_scores(counter):
    build(counter.desk, "blue", ("blue", "white"), 2)
    build(counter.desk, "blue", ("blue", "green"), 0)
    assert counter.text("total") == "1 Gebäude · 6 Punkte"
    counter.tap("less_house2", "add_house2roof")
    assert (counter.text("site_house2"), counter.text("site_house2roof")) == ("Bauplatz: 1", "Bauplatz: 0")
    assert counter.text("note") == "Bauplatz: 1 Gebäude · 6 Punkte"
    assert counter.desk.game.scores["blue"] == 6
    counter.tap("save")
    assert counter.desk.game.scores["blue"] == 8


def test_an_unsaved_count_is_asked_about_and_outlasts_a_restart(counter, open_screen):
    counter.tap("district_green", "add_palace1", "back")
    assert counter.text("dialogTitle") == "Noch nicht gespeichert: Grün"
    counter.tap("option0")
    assert counter.shell.page_name == "stand"
    counter.close()
    again = open_screen(folder=counter.folder)
    again.tap("menu", "go_final_count", "save")
    assert again.desk.game.scores["green"] == 10


def test_the_master_can_go_on_to_a_building_sheet(open_screen):
    master = open_screen("master", rules=Rules())
    master.tap("menu", "go_ceremony", "go_final_count", "importSheet")
    assert master.shell.page_name == "sheets"


def test_the_last_saved_count_leads_the_master_on_to_the_ceremony(open_screen):
    master = open_screen("master", rules=Rules())
    master.tap("menu", "go_ceremony", "go_final_count")
    for houses, district in enumerate(COLOURS, 1):
        assert "Siegerehrung" not in master.text("save")
        master.tap(*["add_house1"] * houses, "save", "save")
        assert master.desk.game.scores[district] == 2 * houses
    assert master.shell.page_name == "ceremony"
    master.shell.go_home()
    master.tap("next")
    assert master.shell.page_name == "ceremony"
