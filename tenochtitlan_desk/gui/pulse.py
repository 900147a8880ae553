"""Runs a station on Qt's event loop: the one place where other threads cross into the desk's."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.station.profile import NetworkOptions
from tenochtitlan_desk.station.station import Station


class Pulse(QObject):
    _posted = Signal(object)

    def __init__(self, folder: Path, options: NetworkOptions, world: World | None = None) -> None:
        super().__init__()
        self._open = True
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self.station = Station(folder, options, self._posted.emit, world)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self.station.tick)

    def start(self) -> None:
        self.station.start()
        self._ticker.start()

    @Slot(object)
    def _run(self, work: Callable[[], None]) -> None:
        if self._open:
            work()

    def close(self) -> None:
        self._open = False
        self._ticker.stop()
        self.station.close()
