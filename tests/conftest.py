import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import settings

from tenochtitlan_desk import wording

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def german():
    wording.set_language("de")


@pytest.fixture(scope="session")
def qapp():
    from tenochtitlan_desk.gui.qt_setup import start_qt

    return start_qt(offscreen=True)


@pytest.fixture
def open_screen(qapp, qtbot, tmp_path):
    """Starts devices with real windows; see tests/support/screens.py."""
    from tests.support.screens import Screen

    opened = []

    def open_one(role=None, *colours, folder=None, **options):
        opened.append(Screen(qtbot, folder or tmp_path / f"device{len(opened)}", role, colours, **options))
        return opened[-1]

    yield open_one
    for screen in opened:
        screen.close()


@pytest.fixture
def new_desk():
    """Makes desks in memory. With `like` the new one holds that desk's entries and is in its game."""
    from tenochtitlan_desk.desk.desk import Desk
    from tests.support.desks import everything

    made = []

    def make(like=None, time=None):
        made.append(desk := Desk.in_memory(time and time.world))
        if like:
            desk.merge(everything(like))
            desk.select_game(like.game.game.id)
        return desk

    yield make
    for desk in made:
        desk.close()


@pytest.fixture
def windowless(tmp_path):
    """Starts devices whose screens have no window; see tests/support/windowless.py."""
    from tests.support.loop import Loop
    from tests.support.windowless import Windowless

    with Loop() as loop:
        yield lambda role=None, *colours, **options: Windowless(
            loop, tmp_path / f"device{len(loop.stations)}", role, colours, **options
        )
