import itertools
import re
import sys

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest

from tenochtitlan_desk import assets
from tenochtitlan_desk.art import palette
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.errors import ErrorReport
from tenochtitlan_desk.gui.start_trouble import ask_about
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import SHADES, Rules
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tests.support.screens import SIZES, UPRIGHT


def test_the_language_switches_at_once_and_is_remembered(open_screen):
    stand = open_screen("stand", "blue")
    stand.tap("menu", "language", "back")
    assert (stand.text("title"), stand.text("more")) == ("Exchange Blue", "More")
    stand.close()
    assert open_screen(folder=stand.folder).text("more") == "More"


def test_closing_the_window_asks_first(open_screen, qtbot):
    stand = open_screen("stand", "blue")
    with qtbot.assertNotEmitted(stand.window.closing):
        stand.quick.close()
    assert stand.quick.isVisible()
    with qtbot.waitSignal(stand.window.closing):
        stand.tap("option0")


def test_the_menu_switches_to_full_screen(open_screen):
    stand = open_screen("stand", "blue")
    stand.tap("menu", "fullScreen")
    assert stand.quick.windowState() == Qt.WindowState.WindowFullScreen


@pytest.mark.parametrize("role", ["stand", "master"])
def test_every_page_of_the_menu_opens_and_fits(open_screen, role):
    screen = open_screen(role, "blue", rules=Rules())
    screen.tap("menu")
    screen.check_layout([*SIZES, UPRIGHT])
    for name in [key.name[3:] for key in screen.shell.page.view() if key.name.startswith("go_")]:
        screen.shell.go_home()
        screen.tap("menu", f"go_{name}")
        assert screen.shell.page_name == name
        screen.check_layout(SIZES[:1])


def test_a_dialog_keeps_touches_from_the_page_beneath(open_screen):
    stand = open_screen("stand", "blue")
    stand.tap("buy1", "more", "change")
    for name in ("menu", "confirm"):
        stand.tap_item(stand.item(name))
    assert (stand.shell.page_name, stand.desk.game.gutters["blue"].trade_count) == ("stand", 0)


def test_the_keypad_takes_the_keyboard_and_escape_closes_it(open_screen):
    stand = open_screen("stand", "blue")
    stand.tap("buyMore")
    for key in (Qt.Key.Key_1, Qt.Key.Key_9, Qt.Key.Key_Backspace, Qt.Key.Key_5, Qt.Key.Key_Return):
        QTest.keyClick(stand.quick, key)
    assert stand.text("headline").endswith("15 Steine")
    stand.tap("sellMore")
    QTest.keyClick(stand.quick, Qt.Key.Key_Escape)
    assert not stand.has("typed")


@pytest.mark.parametrize("key", [Qt.Key.Key_Space, Qt.Key.Key_Return])
def test_a_key_that_is_held_down_books_once(open_screen, key):
    base = open_screen("base", "blue", rules=Rules())
    base.item("payRow").forceActiveFocus()
    for repeated in [False, *[True] * 14]:
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeated)
        QGuiApplication.sendEvent(base.quick, press)
    assert len(base.desk.game.rows("blue")) == 1


def test_a_file_is_picked_by_touch(open_screen, tmp_path):
    (tmp_path / "stick" / "Lager").mkdir(parents=True)
    for name in ("Börse.CSV", "foto.jpg"):
        (tmp_path / "stick" / "Lager" / name).touch()
    screen, picked = open_screen(), []
    screen.shell.last_folder = tmp_path / "stick"
    screen.shell.ask(FileChooser(screen.shell, "Bogen", picked.append, [".csv"]))
    screen.tap("file_Lager")
    screen.check_layout([*SIZES, UPRIGHT])
    assert not screen.has("file_foto.jpg")
    screen.tap("file_Börse.CSV")
    assert picked == [tmp_path / "stick" / "Lager" / "Börse.CSV"]


@pytest.mark.parametrize(
    ("write_failed", "said"), [(False, "sicher gespeichert"), (True, "vielleicht nicht")]
)
def test_an_unexpected_error_says_that_the_trades_are_safe_only_when_they_are(
    open_screen, caplog, write_failed, said
):
    stand = open_screen("stand", "blue")
    stand.desk.write_failed = write_failed
    try:
        raise KeyError("surprise")
    except KeyError:
        ErrorReport(stand.shell).hear(*sys.exc_info())
    assert said in stand.text("dialogText")
    assert "surprise" in caplog.text


def test_a_damaged_database_is_set_aside_from_the_start_screen(qapp, tmp_path):
    (tmp_path / "journal.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(Refusal) as refused:
        Desk.open(tmp_path)

    def cure():
        window = next(window for window in QGuiApplication.topLevelWindows() if window.isVisible())
        try:
            assert QTest.qWaitForWindowExposed(window)
            window.grabWindow()
            touch.tap_at(window, touch.centre(touch.find_item(window, "cure")))
        finally:
            QTimer.singleShot(2000, window, window.close)

    QTimer.singleShot(0, cure)
    assert ask_about(refused.value, tmp_path)
    Desk.open(tmp_path).close()


def test_every_text_colour_has_a_contrast_of_seven_to_one():
    theme = dict(
        re.findall(r'property color (\w+): "(#\w{6})"', assets.ui("Kit", "Theme.qml").read_text("utf-8"))
    )

    def light(colour):
        parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark = [theme[name] for name in ("ink", "muted", "night", "good", "danger")]
    pale = [theme[name] for name in ("paper", "card", "sand", "goodLight", "warningLight")]
    pairs = [*itertools.product(dark, pale), (theme["ink"], SHADES["yellow"])]
    pairs += [(theme["ink"], theme[name]) for name in ("gold", "buy", "chosen")]
    pairs += [(theme[name], theme["card"]) for name in ("sell", "plum")]
    pairs += [(SHADES[colour], theme["card"]) for colour in ("blue", "green")]
    assert [pair for pair in pairs if light(pair[1]) / light(pair[0]) < 7] == []


def test_the_screens_have_the_palette_of_the_art():
    theme = assets.ui("Kit", "Theme.qml").read_text("utf-8")
    shared = {"ink": palette.INK, "night": palette.NIGHT, "paper": palette.PAPER, "gold": palette.BRASS}
    assert [name for name, shade in shared.items() if f'color {name}: "{shade}"' not in theme] == []


def test_all_text_is_drawn_by_the_label_that_shows_no_markup():
    for file in assets.ui().rglob("*.qml"):
        if file.name != "Label.qml":
            assert not re.search(r"\b(Text|TextEdit) \{|textFormat", file.read_text("utf-8")), file


def test_a_booked_trade_is_painted_before_waiting_work_runs(open_screen):
    stand, order = open_screen("stand", "blue"), []
    stand.tap("buy3")
    confirm = touch.centre(stand.item("confirm"))
    stand.forget_last_tap()
    stand.quick.frameSwapped.connect(lambda: order.append("frame"))
    stand.desk.listeners.append(lambda new: new and stand.app.call_soon(lambda: order.append("work")))
    stand.desk.listeners.append(lambda new: new and order.append("booked"))
    touch.tap_at(stand.quick, confirm)
    stand.wait(lambda: "work" in order)
    assert order[order.index("booked") + 1] == "frame"
