"""Every page, in the middle of a game, on an upright tablet and on a netbook."""

from typing import get_args

import pytest

from tenochtitlan_desk.desk import play, trading
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.frame.routes import Route
from tests.support.screens import UPRIGHT
from tests.support.stages import STAGES, reach
from tests.support.time import Time
from tests.support.yard import build

SIZES = [(800, 1280), (1024, 600)]
_ROLES = {"stand": ("stand", "blue"), "overview": ("stand", *COLOURS), "district_base": ("base", "green")}
_ONE_TAP_FURTHER = {
    "plan": ["more", "more tab_colours", "more tab_numbers", "wish_device", "wish_lap_seconds", "propose"],
    "stand": ["buy10", "more", "more till", "more trades", "more recount"],
    "stations": ["showCode", "code_wifi", "code_board", "code_stand_blue"],
    "building_site": ["new_green", "plot_blue_0"],
}


@pytest.mark.parametrize("route", get_args(Route))
def test_it_fits(open_screen, route):
    screen = open_screen(*_ROLES.get(route, ["master"]), rules=Rules(), time=Time())
    play.start_clock(screen.desk, 20 * 60_000)
    for colour in COLOURS:
        trading.open_shift(screen.desk, colour, 38)
        trading.book_trade(screen.desk, colour, "buy", 4)
        build(screen.desk, colour, COLOURS, 2, roof=True)
    for key in [None, *_ONE_TAP_FURTHER.get(route, ())]:
        screen.settle()
        screen.shell.go_home()
        screen.shell.hide_banner()
        screen.open(route)
        if key:
            screen.tap(*key.split())
        screen.check_layout(SIZES)


@pytest.mark.parametrize("stage", STAGES)
def test_the_leaders_home_fits_at_every_stage(open_screen, stage):
    rules = Rules(people=7, device="paper", teams={"blue": "W" * 16})
    screen = open_screen("master", rules=rules, practice=True, time=Time())
    reach(screen, stage)
    screen.check_layout([*SIZES, (911, 512), UPRIGHT])
