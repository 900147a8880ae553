"""A stand as a whole process: how soon it is ready, what it weighs after a game, what it burns when idle."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from statistics import median
from time import perf_counter, sleep

import psutil

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.play import start_clock
from tenochtitlan_desk.device.loopback import introduce
from tests.benchmarks import journals
from tests.benchmarks.floors import SIZE, Result
from tests.support.device_process import ROOT, DeviceProcess
from tests.support.loop import Loop

BARE_WINDOW = f"""
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow
app = QGuiApplication([]); engine = QQmlApplicationEngine()
engine.loadData(b'''import QtQuick
Window {{ width: {SIZE[0]}; height: {SIZE[1]}; visible: true; Text {{ text: "x" }} }}''')
engine.rootObjects()[0].frameSwapped.connect(lambda: print(flush=True), Qt.ConnectionType.SingleShotConnection)
app.exec()
"""
# The real command, with a line printed at the first frame, or with OPEN once the database is open too.
# With TRADES it then plays its part of a game.
STAND = f"""
import gc, os, sys
from tenochtitlan_desk.cli import main
gc.disable()  # As the command does before it imports the window, which has to come earlier here.
from tenochtitlan_desk.gui.window import Window
from PySide6.QtCore import Qt, QTimer
def say():
    print(file=sys.__stdout__, flush=True)  # The command holds its own output back until it ends.
def play(window):
    from tenochtitlan_desk.gui import touch
    for turn in range(int(os.environ["TRADES"])):
        for name in (("sell" if turn % 2 else "buy") + str(turn // 2 % 12 + 1), "confirm"):
            touch.tap_at(window.quick, touch.centre(touch.find_item(window.quick, name)))
    say()
def show(window):
    if "OPEN" in os.environ:
        window.shell.app.start = say
    else:
        window.quick.frameSwapped.connect(say, Qt.ConnectionType.SingleShotConnection)
    window.quick.resize{SIZE}
    window.quick.show()
    if "TRADES" in os.environ:
        QTimer.singleShot(2000, lambda: play(window))
Window.show = show
main(["--data", sys.argv[1], "--no-discovery", "--listen", "127.0.0.1:0"])
"""


@contextmanager
def started(code, *arguments, **environment):
    """(the process, milliseconds until its first frame)"""
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software", **environment}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled.
    began = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", code, *arguments], cwd=ROOT, env=env, stdout=subprocess.PIPE
    ) as child:
        try:
            assert child.stdout.readline()
            yield child, (perf_counter() - began) * 1000
        finally:
            child.kill()


def _pair(folder):
    """A stand with 2,000 entries and its master, the clock running."""
    with Desk.open(folder / "stand") as desk:
        journals.fill(desk, 2_000)
    with Loop() as loop:
        master, stand = loop.open(folder / "master"), loop.open(folder / "stand")
        master.desk.merge(journals.everything(stand.desk), {"game": stand.desk.game.game.id})
        master.take_role("master")
        stand.take_role("stand", ["blue"])
        start_clock(master.desk)
        introduce(master, stand)
        assert loop.run_until(lambda: stand.desk.game.clock, 60)


def starts(folder, rounds):
    def took_ms(*how, **environment):
        with started(*how, **environment) as (_, took):
            return took

    def stand_ms(left, **environment):
        shutil.rmtree(folder / "started", ignore_errors=True)
        return took_ms(STAND, shutil.copytree(folder / left, folder / "started"), **environment)

    with Desk.open(shutil.copytree(folder / "stand", folder / "open")) as desk:
        for turn in range(98):  # Nearly as long as the log gets.
            trading.book_trade(desk, "blue", "buy" if turn % 2 else "sell", 1)
        shutil.copytree(folder / "open", folder / "cut off")
        trading.book_trade(desk, "blue", "sell", 1)  # This one the database had yet to flush.
        shutil.copy(folder / "open" / "journal.copy", folder / "cut off")
    times = [
        (took_ms(BARE_WINDOW), stand_ms("stand"), stand_ms("stand", OPEN="1"), stand_ms("cut off"))
        for _ in range(rounds)
    ]
    bare, first_frame, all_open, after_cut = map(median, zip(*times, strict=True))
    yield Result("Start to a stand with 2,000 entries / a bare window", first_frame, "ms", 2.5, bare)
    yield Result("The same until the database is open for the first trade", all_open, "ms", None, bare)
    yield Result("The same start after a power cut", after_cut, "ms", 2.5, bare)


def run(folder, rounds=11, idle_s=30):
    _pair(folder)

    yield from starts(folder, rounds)
    with ExitStack() as stack:
        master = DeviceProcess(folder / "master", listen="127.0.0.1:0", discovery=False)
        stack.callback(master.kill)
        bare, _ = stack.enter_context(started(BARE_WINDOW))
        child, _ = stack.enter_context(started(STAND, folder / "stand", TRADES="200"))
        child.stdout.readline()
        master.wait(lambda view: view["gutters"]["blue"][0] == 499 + 200)
        sleep(3)
        stand = psutil.Process(child.pid)
        stand.cpu_percent()
        sleep(idle_s)
        yield Result("Idle stand with a link and a running clock, of one core", stand.cpu_percent(), "%", 1)
        ours, floor = (process.memory_info().rss / 2**20 for process in (stand, psutil.Process(bare.pid)))
        yield Result("Memory of a stand after 200 more trades / a bare window", ours, "MiB", 2.25, floor)
