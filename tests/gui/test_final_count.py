import pytest

from tenochtitlan_desk.rules.settings import COLOURS, Rules


@pytest.fixture
def counter(open_screen):
    screen = open_screen("stand", "blue", rules=Rules())
    screen.tap("menu", "go_final_count")
    return screen


def test_forty_buildings_take_forty_taps_and_one_for_each_district(counter):
    ten = ["house1", "house2", "house3roof", "villa1", "villa2roof", "villa3", "palace1roof", "palace2"]
    ten += ["palace3roof"] * 2
    assert not counter.has("importSheet")
    counter.tap("add_house1", "remove", "less_house1")
    for _ in COLOURS:
        counter.tap(*(f"add_{cell}" for cell in ten), "save")
    assert counter.desk.game.scores == dict.fromkeys(COLOURS, 2 + 6 + 13 + 6 + 22 + 30 + 13 + 30 + 2 * 59)
    assert counter.text("note") == "Abgegeben: Weiß. Die Leitung übernimmt."


def test_an_unsaved_count_is_asked_about_and_outlasts_a_restart(counter, open_screen):
    counter.tap("district_green", "add_palace1", "back")
    assert counter.text("dialogTitle") == "Noch nicht abgegeben: Grün"
    counter.tap("option0")
    assert counter.shell.page_name == "stand"
    counter.close()
    again = open_screen(folder=counter.folder)
    again.tap("menu", "go_final_count", "save")
    assert again.desk.game.scores["green"] == 10


def test_the_master_can_go_on_to_a_building_sheet(open_screen):
    master = open_screen("master", rules=Rules())
    master.open("final_count")
    master.tap("importSheet")
    assert master.shell.page_name == "sheets"
