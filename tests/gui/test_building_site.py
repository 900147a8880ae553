import pytest

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import Rules
from tests.support.time import Time
from tests.support.yard import build

TWO = ("blue", "white")


@pytest.fixture
def site(open_screen):
    return open_screen("site", rules=Rules(), time=Time())


def test_three_colours_make_a_villa_whose_roof_costs_twenty(site):
    site.tap("new_green", "colour_white", "colour_blue", "colour_yellow")
    assert site.text("found") == "Villa anfangen"
    site.tap("found", "plot_green_0", "finish_floor", "plot_green_0", "set_roof")
    assert site.text("headline") == "Nimm 20 Gold, gib 4 Dachsteine"
    assert site.desk.game.buildings("green") == (
        Building("villa", 1, True, colours=("blue", "yellow", "white")),
    )
    site.tap("undo")
    assert site.text("dialogTitle") == "Gib 20 Gold zurück, nimm 4 Dachsteine zurück"
    site.tap("option0")
    assert site.desk.game.scores["green"] == 6


def test_the_build_stop_ends_new_floors_and_the_end_ends_everything(site):
    build(site.desk, "blue", TWO, 0)
    play.start_clock(site.desk)
    site.tap("plot_blue_0")
    site.pass_time(minutes=87)
    assert not site.has("banner")
    assert [site.item(key).isEnabled() for key in ("begin_floor", "set_roof")] == [False, True]
    site.tap("new_blue", "colour_blue", "colour_white")
    assert [site.item(key).isEnabled() for key in ("found", "whole1")] == [False, False]
    site.tap("plot_blue_0")
    site.tap("finish_floor", "banner")
    site.pass_time(minutes=3)
    site.tap("banner", "plot_blue_0")
    assert not site.item("set_roof").isEnabled()
    site.tap("late", "set_roof")
    assert [step.event.late for step in site.desk.game.site.city("blue")[0].steps] == [False, False, True]
    assert not site.item("new_blue").isEnabled()


def test_colours_are_named_as_bricks_and_a_building_can_change_hands(open_screen):
    site = open_screen("site", rules=Rules(teams={"blue": "Kolibris"}))
    site.tap("new_blue")
    assert (site.text("new_blue"), site.text("colour_blue")) == ("Kolibris", "Blau")
    site.tap("colour_blue", "colour_white", "whole2", "plot_blue_0", "give", "option0")
    assert site.desk.game.scores == {"blue": 0, "yellow": 6, "green": 0, "white": 0}


def test_every_building_of_a_large_city_can_be_reached(site):
    for _ in range(30):
        build(site.desk, "yellow", TWO, 0)
    assert site.has("plot_yellow_29")
    site.tap("older_yellow", "older_yellow", "plot_yellow_0", "finish_floor")
    assert [building.floors for building in site.desk.game.buildings("yellow")] == [1] + [0] * 29
