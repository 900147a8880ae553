"""From lifting the finger off the confirm key, through the disk, to the painted frame."""

import gc
from contextlib import ExitStack, closing
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QPoint
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.rules.settings import COLOURS
from tests.benchmarks import journals
from tests.benchmarks.floors import ROW, SIZE, Result, idle, raw_database
from tests.support.device_process import DeviceProcess
from tests.support.flushes import slow_disk
from tests.support.loop import Loop

FRAME_MS = 1000 / 60
BARE_BUTTON = b"""import QtQuick
Window {
    id: window; width: %d; height: %d; visible: true
    property int n
    signal booked
    Rectangle {
        width: 318; height: 102; color: tap.pressed ? "gray" : "orange"
        Text { anchors.centerIn: parent; text: window.n; font.pixelSize: 36 }
        TapHandler { id: tap; onTapped: { window.booked(); window.n++ } }
    }
}""" % SIZE  # fmt: skip


def timed_tap(window, point):
    """Milliseconds. The finger lifts at a set moment, so the wait for a busy screen thread counts too."""
    QTest.touchEvent(window, touch.touch_screen(), False).press(0, point, window).commit()
    lifted = perf_counter() + 0.012
    while perf_counter() < lifted:
        QCoreApplication.processEvents()
        if perf_counter() < lifted - 0.002:
            idle(1)
    painted = []
    connection = window.frameSwapped.connect(lambda: painted.append(perf_counter()))
    QTest.touchEvent(window, touch.touch_screen(), False).release(0, point, window).commit()
    while not painted:
        QCoreApplication.processEvents()
    window.frameSwapped.disconnect(connection)
    return (painted[0] - lifted) * 1000


class Stand:
    """With `leading` it is the master, which serves the blue gutter too."""

    def __init__(self, folder, entries, *, leading=False, screen=None):
        with Desk.open(folder) as desk:
            journals.fill(desk, entries)
        self.event_loop = EventLoop(folder, LOOPBACK)
        self.app = self.event_loop.app
        if leading:
            games.take_master(self.app.desk)
            play.keep_early_trades(self.app.desk)
            play.start_clock(self.app.desk)
        self.app.take_role(*(["master"] if leading else ["stand", ["blue"]]))
        self.window = Window(self.app, size=SIZE)
        if leading:
            self.app.change_profile(colour="blue")
            self.window.shell.act(lambda: self.window.shell.open("stand"))
        if screen:
            self.window.quick.setScreen(screen)
            self.window.quick.setGeometry(screen.geometry())
        self.window.quick.show()
        self.event_loop.start()
        self.app.backups.wait()
        gc.freeze()  # As the app does after its first frame.
        idle(200)
        names = ("buy4", "sell4", "confirm")
        self.keys = {name: touch.centre(touch.find_item(self.window.quick, name)) for name in names}

    def trade(self):
        gutter, quick = self.app.desk.game.gutters["blue"], self.window.quick
        before = gutter.trade_count
        timed_tap(
            quick,
            self.keys["buy4" if trading.serving_shift(self.app.desk, "blue").stock > 38 else "sell4"],
        )
        took = timed_tap(quick, self.keys["confirm"])
        assert gutter.trade_count == before + 1
        return took

    def close(self):
        self.window.close()
        self.event_loop.close()


def _in_turns(folder, sizes, taps):
    """The times of a bare button, and of a stand with each number of entries."""
    with ExitStack() as stack:
        stands = [stack.enter_context(closing(Stand(folder / str(n), n))) for n in sizes]
        database = stack.enter_context(closing(raw_database(folder / "raw.sqlite")))
        engine = QQmlApplicationEngine()
        engine.loadData(BARE_BUTTON)
        (bare,) = engine.rootObjects()
        stack.callback(bare.close)
        bare.booked.connect(lambda: database.execute("INSERT INTO rows VALUES (?)", (ROW,)))
        idle(200)
        rounds = [
            (timed_tap(bare, QPoint(50, 50)), *(stand.trade() for stand in stands)) for _ in range(taps)
        ]
    return zip(*rounds, strict=True)


def run(folder, taps=300):
    start_qt(offscreen=True)
    floor, few, many = _in_turns(folder / "plain", (500, 50_000), taps)
    yield Result("Tap to frame, median / a bare button", median(few), "ms", 4, median(floor))
    yield Result("Tap to frame, 99th percentile", quantiles(few, n=100)[98], "ms", round(FRAME_MS, 1))
    yield Result("Tap to frame with 50,000 entries / with 500", median(many), "ms", 1.2, median(few))
    with slow_disk():
        floor, few = _in_turns(folder / "slow", (500,), taps // 2)
    yield Result(
        "Tap to frame with 10 ms more a flush / a bare button", median(few), "ms", 1.25, median(floor)
    )
    busy = []
    while len(busy) < taps // 2:
        busy += _during_catch_up(folder / f"catch-up{len(busy)}")
    yield Result("Tap to frame in a catch-up of 10,000, median", median(busy), "ms")
    yield Result(
        "Tap to frame in a catch-up of 10,000, 99th percentile",
        quantiles(busy, n=100)[98],
        "ms",
        round(FRAME_MS, 1),
    )


def _during_catch_up(folder):
    with closing(Stand(folder / "stand", 500)) as stand:
        desk = stand.app.desk
        with Desk.in_memory() as other:
            other.merge(journals.everything(desk), {"game": desk.game.game.id})
            for colour in COLOURS[1:]:
                journals.trade(other, colour, 3_334)
            with Loop() as loop:
                stored = loop.open(folder / "master")
                stored.desk.merge(journals.everything(other), {"game": desk.game.game.id})
                stored.take_role("master")
        with ExitStack() as stack:
            master = DeviceProcess(folder / "master", listen="127.0.0.1:0", discovery=False)
            stack.callback(master.kill)
            master.open_pairing()
            view = master.wait(lambda view: view["addresses"])
            stand.app.sync.pair(view["code"], view["addresses"][0])
            while desk.game.entry_count < 600:
                idle(1)
            took = []
            while desk.game.entry_count < 10_400:
                took.append(stand.trade())
                idle(20)  # The catch-up gives way to a finger, so it needs a moment without one.
            return took
