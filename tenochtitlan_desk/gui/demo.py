"""The demo's window: one device's real window at a time, above a bar that switches between them."""

import time
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import delete

from tenochtitlan_desk import wording
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.demo import Demo
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.gui.adapter import adapt
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.window import Window, load_window
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.menu.demo_bar import DemoBar, Shown


class DemoWindow(QObject):
    closing = Signal()

    def __init__(self, folder: Path, seed: int, speed: float, rules: Rules | None = None) -> None:
        super().__init__()
        self.windows: dict[str, Window] = {}
        with ExitStack() as self._opened:
            self.demo = Demo(folder, self._open_station, seed, speed, rules)
            self._opened.callback(self.demo.stop)
            self.bar = DemoBar(self.demo, self._show)
            self._vm = adapt(self.bar, parent=self)
            engine, self.quick = load_window("DemoWindow.qml", vm=self._vm)
            self.quick.closing.connect(self.closing)
            self._opened.callback(delete, engine)
            self._opened.callback(self._close_devices)
            self.bar.show_device("board")
            self._opened = self._opened.pop_all()
        self._played_at = time.monotonic()
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._play)
        self._timer.start()

    def _open_station(self, folder: Path) -> App:
        event_loop = EventLoop(folder, LOOPBACK)
        self._opened.callback(event_loop.close)
        event_loop.start()
        return event_loop.app

    def _play(self) -> None:
        before, self._played_at = self._played_at, time.monotonic()
        self.bar.play(min(self._played_at - before, 1))
        self._vm.refresh()

    def _show(self, name: Shown) -> Shell:
        if name not in self.windows:
            app = self.demo.stands[name] if name in COLOURS else self.demo.master
            app.change_profile(language=wording.language())
            self.windows[name] = Window(app, home="board" if name == "board" else None)
            self.windows[name].closing.connect(self.closing)
        for window in self.windows.values():
            window.quick.hide()
        self.quick.setProperty("device", self.windows[name].quick)
        return self.windows[name].shell

    def _close_devices(self) -> None:
        self.quick.setProperty("device", None)
        for window in self.windows.values():
            window.close()

    def close(self) -> None:
        self._timer.stop()
        self._opened.close()
