"""Slips of the finger, each as it happened to a new helper."""

import pytest

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.desks import codes
from tests.support.time import Time


def test_a_base_books_several_rows_shows_the_total_and_takes_them_back_together(open_screen):
    base = open_screen("base", "blue", rules=Rules(), time=Time())
    base.tap("payRow", "payRows4")
    assert base.text("headline") == "Gib 8 Steine (Blau) und 4 Gold"
    base.tap("undo")
    assert "8 Steine (Blau) und 4 Gold" in base.text("dialogTitle")
    base.tap("option0")
    assert base.desk.game.row_count("blue") == 1


def test_a_roofed_palace_takes_six_taps_and_a_finished_floor_two(open_screen):
    site = open_screen("site", rules=Rules())
    site.tap("new_green", *(f"colour_{colour}" for colour in COLOURS), "whole3roof")
    assert (site.desk.game.scores["green"], site.text("headline")) == (59, "Nimm 30 Gold, gib 6 Dachsteine")
    site.tap(
        "undo", "option0", "new_blue", "colour_blue", "colour_white", "whole1", "plot_blue_0", "finish_floor"
    )
    assert (site.desk.game.scores, codes(site.desk)) == ({"blue": 6, "yellow": 0, "green": 0, "white": 0}, [])


@pytest.mark.parametrize("role", ["stand", "base", "site", "master"])
def test_each_station_fits_an_upright_tablet_and_a_netbook(open_screen, role):
    screen = open_screen(role, *COLOURS[: 4 * (role in ("stand", "base"))], rules=Rules(max_floors=5))
    games.start_clock(screen.desk, 88 * 60_000)
    if role == "site":
        screen.tap("banner", "new_blue")
    screen.check_layout([(800, 1280), (1024, 600), (911, 512)])
