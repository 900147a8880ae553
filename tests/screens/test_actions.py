"""What every screen's actions have in common, with no window."""

from contextlib import suppress
from typing import get_args

import msgspec
import pytest

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.frame.routes import Route


@pytest.mark.parametrize(
    ("action", "arguments"),
    [("choose", ("bogus", 2)), ("choose", ("buy", "2")), ("choose", ("buy", 2.5)), ("go", ("nowhere",))],
)
def test_an_action_with_arguments_that_do_not_fit_writes_nothing(windowless, action, arguments):
    stand = windowless("stand", "blue")
    with pytest.raises(msgspec.ValidationError):
        stand.do(action, *arguments)
    stand.do("confirm")
    assert stand.desk.game.gutters["blue"].trade_count == 0


@pytest.mark.parametrize("lot", [0, -3, 39, 10**30])
def test_a_lot_that_the_gutter_cannot_give_is_not_booked(windowless, lot):
    stand = windowless("stand", "blue")
    with suppress(msgspec.ValidationError):
        stand.do("choose", "buy", lot)
    stand.do("confirm")
    gutter = stand.desk.game.gutters["blue"]
    assert (gutter.trade_count, gutter.till) == (0, 0)


def test_a_trade_needs_no_window(windowless):
    stand = windowless("stand", "blue")
    stand.do("choose", "buy", 3)
    stand.do("confirm")
    assert (stand.view.ladder.stock, stand.desk.game.gutters["blue"].till) == (35, 9 + 9 + 10)


def test_a_keypad_takes_only_its_own_signs_and_stays_open_after_a_refusal(windowless):
    stand = windowless("stand", "blue")
    stand.do("ask_lot", "buy")
    for sign in ("9", "x", "-", "٣", "99"):
        stand.do("press", sign)
    assert stand.view.typed == "9"
    stand.type("9")
    assert (stand.view.typed, "38" in stand.notice) == ("99", True)


@pytest.mark.parametrize("route", get_args(Route))
def test_a_page_opens_or_says_that_it_needs_a_game(windowless, route):
    device = windowless()
    device.do("go", route)
    assert device.shell.page_name == route or (device.shell.page_name, bool(device.notice)) == (
        "welcome",
        True,
    )


def test_another_role_leads_back_to_the_first_page(windowless):
    device = windowless("stand", "blue", rules=Rules())
    device.do("go", "menu")
    device.app.take_role("site")
    device.shell.update()
    assert (device.shell.page_name, device.shell.view().can_go_back) == ("building_site", False)
