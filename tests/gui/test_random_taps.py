"""A helper who taps at random, in every role and on every page. An exception or a warning fails any test.

For a long run set TAPPER_SEEDS to a range, such as 1-40.
"""

import os
import random
from collections import Counter
from functools import partial
from pathlib import Path
from typing import get_args

import pytest

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.device.profile import Role
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.host import QtHost
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.frame import file_chooser
from tenochtitlan_desk.screens.frame.routes import Route
from tests.support.stages import STAGES, reach
from tests.support.time import Time
from tests.support.yard import build

FIRST, _, LAST = os.environ.get("TAPPER_SEEDS", "0").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1)
ROLES = [None, *get_args(Role)]
ROUTES = get_args(Route)
TAPS = 12
# These would leave the test's folder or its window. The phones' port stays shut, since nothing offers pages.
LEFT_ALONE = {"folderUp", "fullScreen"}


@pytest.fixture(autouse=True)
def fenced_in(tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setattr(Path, "home", lambda: home)
    monkeypatch.setattr(QtHost, "usual_folder", lambda *_: home)
    monkeypatch.setattr(QtHost, "show_folder", lambda *_: None)
    monkeypatch.setattr(file_chooser, "drives", list)


def keys(screen):
    """What a finger can reach now."""
    screen.settle()
    root = screen.item("dialog") if screen.shell.dialog else screen.quick.contentItem()
    window = screen.quick.contentItem().boundingRect()
    return [
        item
        for item in touch.visible_items(root)
        if (item.property("isKey") or item.objectName() == "ladder")
        and item.isEnabled()
        and window.contains(touch.centre(item))
        and item.objectName() not in LEFT_ALONE
    ]


def find_the_way_home(screen):
    """By the key that says so. A question gets its last option."""
    for _ in range(20):
        screen.settle()
        if screen.has("notice"):
            screen.tap("notice")
        if screen.shell.dialog:
            screen.tap("dialogCancel")
        elif len(screen.shell.pages) == 1:
            return
        elif alert := screen.shell.view().alert:
            screen.tap(f"alertOption{len(alert.options) - 1}")
        elif screen.has("pauseLeave"):
            screen.tap("pauseLeave")
        else:
            screen.tap("home" if screen.has("home") else "back")
            if screen.shell.dialog and screen.shell.dialog.view().options:
                screen.tap(f"option{len(screen.shell.dialog.view().options) - 1}")
    pytest.fail(f"{screen.shell.page_name} is a dead end")


def tap_about(screen, chance, tapped):
    for _ in range(TAPS):
        offered, page = keys(screen), screen.shell.page_name
        assert offered, f"{page} has no key"
        key = min(offered, key=lambda key: tapped[page, key.objectName()] + 2 * chance.random())
        tapped[page, key.objectName()] += 1
        print(page, key.objectName(), key.property("text"))
        screen.tap_item(key)
        if chance.random() < 0.05:
            screen.pass_time(seconds=chance.choice([5, 60, 600]))
    find_the_way_home(screen)


def play_a_little(screen, chance):
    for colour in COLOURS:
        trading.open_shift(screen.desk, colour, chance.randrange(5, 60))
        trading.book_trade(screen.desk, colour, "buy", chance.randint(1, 5))
        build(screen.desk, colour, COLOURS[: chance.randint(2, 4)], 1, roof=chance.random() < 0.5)
    if minute := chance.choice([0, 1, 79, 84, 91]):
        play.start_clock(screen.desk, minute * 60_000)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("role", ROLES)
def test_random_taps_raise_nothing_and_meet_no_dead_end(open_screen, role, seed):
    chance, tapped = random.Random(f"{role} {seed}"), Counter()
    colours = COLOURS[: chance.randint(1, 4)] if role in ("stand", "base") else ()
    screen = open_screen(role, *colours, rules=role and Rules(), time=Time())
    if role:
        play_a_little(screen, chance)
    # The master visits every page. Each other role begins at home, and visits a part that moves with the seed.
    routes = ROUTES if role == "master" else ROUTES[(ROLES.index(role) + seed) % 4 :: 4]
    for route in [None, None, None, *routes]:
        if role and screen.app.profile.role != role:
            become(screen.app, role, colours)
            screen.settle()
        if route:
            screen.shell.act(partial(screen.shell.go, route))
        tap_about(screen, chance, tapped)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("stage", STAGES)
def test_random_taps_from_the_leaders_home_at_every_stage(open_screen, stage, seed):
    chance, tapped = random.Random(f"{stage} {seed}"), Counter()
    screen = open_screen("master", rules=Rules(people=7), time=Time())
    for _ in range(2):
        games.create_game(screen.desk, Rules(people=7), master=True)
        become(screen.app, "master")
        reach(screen, stage)
        tap_about(screen, chance, tapped)
