"""The demo's window: one device's real window at a time, above a bar that switches between them."""

import time
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QTimer, Signal, Slot
from shiboken6 import delete

from tenochtitlan_desk import wording
from tenochtitlan_desk.device.demo import FASTEST, Demo
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.view_model import ViewModel
from tenochtitlan_desk.gui.window import Window, load_window
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.frame.page import Swatch, swatch
from tenochtitlan_desk.wording import explain, tr

_SPEEDS = (1, 10, 60)


class _View(Struct, frozen=True):
    shown: str
    stands: list[Swatch]
    speed: str
    status: str
    playing: bool


class DemoWindow(ViewModel):
    closing = Signal()

    def __init__(self, folder: Path, seed: int, speed: float, rules: Rules | None = None) -> None:
        super().__init__()
        self.windows: dict[str, Window] = {}
        self.shown = "board"
        with ExitStack() as self._opened:
            self.demo = Demo(folder, self._open_station, seed, speed, rules)
            self._opened.callback(self.demo.stop)
            self.refresh()
            engine, self.quick = load_window("DemoWindow.qml", vm=self)
            self._opened.callback(delete, engine)
            self._opened.callback(self._close_devices)
            self.show_device(self.shown)
            self._opened = self._opened.pop_all()
        self._played_at = time.monotonic()
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._play)
        self._timer.start()

    def _open_station(self, folder: Path) -> Station:
        event_loop = EventLoop(folder, LOOPBACK)
        self._opened.callback(event_loop.close)
        event_loop.start()
        return event_loop.station

    @property
    def _held(self) -> bool:
        """The game waits while the visitor is in the middle of a trade, so that its price holds."""
        shell = self.windows[self.shown].shell if self.shown in self.windows else None
        return self.shown in COLOURS and shell is not None and (shell.page.busy() or shell.dialog is not None)

    def view(self) -> _View:
        demo = self.demo
        if not demo.linked:
            status = explain(Refusal(demo.trouble)) if demo.trouble else tr("Five devices are pairing …")
        elif demo.counted:
            status = tr("The demo game is over.")
        elif self._held:
            status = tr("The game waits for you.")
        else:
            status = tr("Pick a stand and trade along.")
        stands = [swatch(demo.game.rules, colour) for colour in COLOURS]
        return _View(
            shown=self.shown,
            stands=stands,
            speed=tr("Speed {n}×", n=f"{demo.speed:g}"),
            status=status,
            playing=not demo.counted,
        )

    def _play(self) -> None:
        before, self._played_at = self._played_at, time.monotonic()
        counted = self.demo.counted
        if not self._held:
            self.demo.advance(min(self._played_at - before, 1))
        if self.demo.counted and not counted:
            self.show_device("board")
        self.refresh()

    @Slot(str)
    def show_device(self, name: str) -> None:
        """`master`, `board`, or the colour of a stand."""
        if name not in self.windows:
            station = self.demo.stands[name] if name in COLOURS else self.demo.master
            station.change_profile(language=wording.language())
            self.windows[name] = Window(station, home="board" if name == "board" else None)
            self.windows[name].shell.closing.connect(self.closing)
        for window in self.windows.values():
            window.quick.hide()
        self.shown = name
        self.quick.setProperty("device", self.windows[name].quick)
        self.refresh()

    @Slot()
    def change_speed(self) -> None:
        self.demo.speed = next((speed for speed in _SPEEDS if speed > self.demo.speed), _SPEEDS[0])
        self.refresh()

    @Slot()
    def hurry(self) -> None:
        self.demo.speed = FASTEST
        self.refresh()

    def _close_devices(self) -> None:
        self.quick.setProperty("device", None)
        for window in self.windows.values():
            window.close()

    def close(self) -> None:
        self._timer.stop()
        self._opened.close()
