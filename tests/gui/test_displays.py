"""A scaled laptop with a projector. Qt takes its screens at the start, so each case is a process of its own."""

import json
import os
import subprocess
import sys

from tests.support.device_process import ROOT

PREFACE = """
import gc, pathlib, sys
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.gui.window import Window
app, loop = start_qt(), EventLoop(pathlib.Path("data"), LOOPBACK)
games.create_game(loop.app.desk)
become(loop.app, "master")
window = Window(loop.app)
window.show()
QTest.qWait(50)
"""


def said_by(folder, script, percent=100):
    """On a laptop of 1366 × 768 pixels, with a projector beside it."""
    screens = [
        {"name": "laptop", "width": 1366, "height": 768, "logicalDpi": 96 * percent // 100},
        {"name": "projector", "x": 1366, "width": 1024, "height": 768},
    ]
    folder.mkdir(exist_ok=True)
    (folder / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(ROOT),
    }
    command = [sys.executable, "-c", f"{PREFACE}{script}\nwindow.close()\nloop.close()"]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).split()


def test_at_150_percent_qt_scales_by_a_whole_number_and_a_key_keeps_its_physical_size(tmp_path):
    script = """
key, display = touch.find_item(window.quick, "menu"), window.display()
print(window.quick.devicePixelRatio(), window.quick.visibility().name, round(key.height()), *display[:3])
"""
    assert said_by(tmp_path, script, 150) == ["1.0", "FullScreen", "72", "911", "512", "1.5"]


def test_the_board_follows_a_projector_that_is_plugged_in_late_pulled_and_plugged_in_again(tmp_path):
    script = """
screens, board = QGuiApplication.screens, window.second_screen
def plug(plugged_in):
    QGuiApplication.screens = lambda: screens()[: 1 + plugged_in]
    (app.screenAdded if plugged_in else app.screenRemoved).emit(screens()[1])
    QTest.qWait(20)
    gc.collect()
def say():
    print(board.window and f"{board.window.quick.screen().name()}:{board.window.quick.visibility().name}")
plug(False)
board.switch()
say()
for plugged_in in (True, False, True):
    plug(plugged_in)
    say()
board.switch()
plug(False)
plug(True)
say()
"""
    shown = "projector:FullScreen"
    assert said_by(tmp_path, script) == ["laptop:Windowed", shown, "None", shown, "None"]
