"""The random camps read the leader's keys from the QML without Qt. A real window shows the same ones."""

import pytest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.gui import touch
from tests.support.camp.phones import Node
from tests.support.camp.qml import Window
from tests.support.leader import open_master
from tests.support.stages import reach

ROUTES = ("menu", "games", "findings", "clock", "level", "ceremony", "final_count", "stations", "stick")


@pytest.fixture
def node():
    node = Node()
    yield node
    node.close()


def test_the_keys_read_without_qt_are_those_of_the_window(open_screen, node):
    master = open_master(open_screen)
    games.create_game(master.desk, master=True)
    reach(master, "counting")
    trading.book_trade(master.desk, "blue", "buy", 3, late=True)
    for route in (None, *ROUTES):
        master.shell.go_home()
        if route:
            master.shell.open(route)
        master.settle()
        items = touch.visible_items(master.quick.contentItem())
        drawn = {
            item.objectName(): item.property("text")
            for item in items
            if item.property("isKey") and item.isEnabled() and item.objectName()
        }
        read = Window(node, master.shell).keys()
        assert len(drawn) > 3
        assert {name for name in drawn if not name.startswith("scroll")} <= read.keys(), route
        assert all(read[name].text.startswith(text) for name, text in drawn.items() if name in read), route
        shown = {
            item.objectName() for item in touch.visible_items(master.quick.contentItem()) if item.isEnabled()
        }
        assert {name.partition("#")[0] for name in read} <= shown, route
