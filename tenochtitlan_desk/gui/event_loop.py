"""Runs a station on Qt's event loop: the one place where other threads cross into the desk's."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.gui.polite_timer import PoliteTimer


class EventLoop(QObject):
    _posted = Signal(object)

    def __init__(self, folder: Path, options: NetworkOptions, world: World | None = None) -> None:
        super().__init__()
        self._open = True
        self._waiting: deque[Callable[[], None]] = deque()
        self._turn = PoliteTimer(self, self._run)
        self._posted.connect(self._queue, Qt.ConnectionType.QueuedConnection)
        self.app = App(folder, options, self._posted.emit, world)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(lambda: self._queue(self.app.tick))

    def start(self) -> None:
        self.app.start()
        self._ticker.start()

    @Slot(object)
    def _queue(self, work: Callable[[], None]) -> None:
        if self._open:
            self._waiting.append(work)
            self._turn.start(0)

    def _run(self) -> None:
        work = self._waiting.popleft()
        if self._waiting:
            self._turn.start(0)
        work()

    def close(self) -> None:
        self._open = False
        self._ticker.stop()
        self._turn.stop()
        self.app.close()
