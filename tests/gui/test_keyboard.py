"""The keyboard: where its focus goes, that it can be seen, and a presenter's keys."""

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import play, show, trading
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.stand.trades import TradesPage
from tests.support.stages import count_all, reach
from tests.support.time import Time

Key = Qt.Key


@pytest.fixture
def master(open_screen):
    screen = open_screen("master", rules=Rules(), time=Time())
    screen.quick.requestActivate()
    screen.wait(screen.quick.isActive)
    return screen


def press(screen, key):
    """Returns the name of the item that has the focus afterwards."""
    screen.settle()
    QTest.keyClick(screen.quick, key)
    screen.settle()
    return screen.quick.activeFocusItem().objectName()


@pytest.mark.parametrize("key", [Key.Key_Tab, Key.Key_Backtab])
def test_tab_and_space_stay_in_a_dialog_and_return_to_the_page_after_it(master, key):
    reach(master, "playing")
    entries, chosen = master.desk.game.entry_count, []
    press(master, Key.Key_Tab)
    master.shell.confirm("Title", "Text", "Yes", lambda: chosen.append(True))
    press(master, Key.Key_Space)
    assert {press(master, key) for _ in range(6)} == {"dialogCancel", "option0"}
    if master.quick.activeFocusItem().objectName() != "option0":
        press(master, key)
    press(master, Key.Key_Space)
    assert (chosen, master.shell.dialog, master.desk.game.entry_count) == ([True], None, entries)
    assert len({press(master, key) for _ in range(3)}) == 3


def luminance(colour):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def test_the_focus_changes_a_ring_of_pixels_by_three_to_one_on_keys_of_every_shade(open_screen):
    stand = open_screen("stand", "blue", rules=Rules())
    trading.open_shift(stand.desk, "blue", 38)
    stand.tap("buy3")
    stand.quick.requestActivate()
    stand.wait(stand.quick.isActive)
    stand.settle()
    items = touch.visible_items(stand.quick.contentItem())
    keys = {key.property("face").name(): key for key in items if key.property("isKey") and key.isEnabled()}
    before = stand.quick.grabWindow()
    assert len(keys) >= 4
    for shade, key in keys.items():
        key.forceActiveFocus()
        after, corner = stand.quick.grabWindow(), key.mapToScene(QPointF(key.width() / 2, 0)).toPoint()
        pairs = (
            sorted(luminance(picture.pixelColor(corner.x(), corner.y() + y)) for picture in (before, after))
            for y in range(9)
        )
        assert sum((light + 0.05) / (dark + 0.05) >= 3 for dark, light in pairs) >= 2, shade


def test_tab_scrolls_a_list_to_the_key_that_it_reaches(open_screen):
    stand = open_screen("stand", "blue", rules=Rules())
    trading.open_shift(stand.desk, "blue", 38)
    for _ in range(12):
        trading.book_trade(stand.desk, "blue", "sell", 1)
    stand.open(TradesPage, desk=stand.desk, colours=("blue",))
    stand.quick.requestActivate()
    window = QRectF(0, 0, stand.quick.width() + 1, stand.quick.height() + 1)
    for _ in range(12):
        press(stand, Key.Key_Tab)
        focused = stand.quick.activeFocusItem()
        assert window.contains(focused.mapRectToScene(focused.boundingRect()))
    assert stand.item("scrollUp").isEnabled()


def test_arrows_and_space_turn_the_slides_on_the_leaders_home(master):
    show.change(master.desk, slide=0)
    for key, slide in ((Key.Key_Right, 1), (Key.Key_Space, 2), (Key.Key_Left, 1), (Key.Key_PageDown, 2)):
        press(master, key)
        assert (master.shell.page_name, master.desk.game.board.slide) == ("master", slide)


def test_the_replay_runs_on_the_laptop_after_page_down_past_the_last_place(master):
    play.start_clock(master.desk)
    trading.open_shift(master.desk, "blue", 38)
    trading.book_trade(master.desk, "blue", "buy", 10)
    master.pass_time(minutes=91)
    count_all(master.desk)
    show.begin_ceremony(master.desk)
    show.change(master.desk, revealed=4)
    master.open("ceremony")
    press(master, Key.Key_PageDown)
    assert show.act_of(master.desk) == "replay"

    def labels():  # Without `settle`, which would bring the page up to date by itself.
        items = touch.visible_items(master.quick.contentItem())
        return [item.property("text") for item in items if item.inherits("QQuickText")]

    master.qtbot.wait(600)
    at_first = labels()
    master.time.advance(seconds=20)
    master.wait(lambda: labels() != at_first, seconds=5)
