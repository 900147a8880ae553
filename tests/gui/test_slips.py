"""Slips of the finger, each as it happened to a new helper."""

import pytest

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.desks import codes
from tests.support.time import Time


@pytest.fixture
def stand(open_screen):
    stand = open_screen("stand", "white", "green", rules=Rules(till_float=20, till_low=0), time=Time())
    stand.tap("confirm")
    return stand


def standing(stand):
    gutter = stand.desk.game.gutters["white"]
    return [
        (trade.event.stones, trade.event.district) for trade in gutter.trades() if not gutter.is_void(trade)
    ]


def test_the_instruction_and_the_key_name_the_gutter_and_a_district_does_not_look_like_one(stand):
    stand.tap("sell2", "district_green")
    assert stand.text("headline") == "Nimm 2 Steine Weiß, gib 18 Gold"
    assert stand.text("confirm") == "Verkauf buchen\nWeiß"
    assert stand.text("district_green") == "für Grün"
    assert "✓ Grün" not in stand.texts()


def test_a_sale_beyond_the_till_and_a_huge_lot_say_so_first(stand):
    stand.tap("sell3")
    assert stand.text("detail") == "In der Kasse sind nur 20 Gold!"
    stand.tap("sellMore")
    stand.type(300)
    assert stand.text("detail") == "Wirklich 300 Steine? Das ist ungewöhnlich viel."
    stand.tap("buyMore")
    stand.type(30)
    assert "Wirklich" not in stand.text("detail")


def test_change_is_worked_out_after_the_booking_too(stand):
    stand.tap("buy3", "confirm", "change")
    stand.type(50)
    assert stand.text("headline") == "Rückgeld auf 50: 22 Gold"


def test_a_district_tapped_just_after_a_booking_is_asked_about(stand):
    stand.tap("buy3", "confirm", "district_green", "option0", "buy1", "confirm", "district_blue", "option1")
    assert stand.text("headline") == "Nächstes Kind: Viertel Blau"
    stand.tap("buy2", "confirm")
    assert standing(stand) == [(3, "green"), (1, None), (2, "blue")]
    assert (stand.desk.game.gutters["white"].stock, codes(stand.desk)) == (32, [])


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
