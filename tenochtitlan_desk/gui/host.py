"""What screens need of the system, done with Qt."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication, QInputDevice

from tenochtitlan_desk import assets
from tenochtitlan_desk.gui.polite_timer import PoliteTimer
from tenochtitlan_desk.gui.qt_setup import rest_of_scale
from tenochtitlan_desk.screens.frame.host import Display, Printer, UsualFolder

_Location = QStandardPaths.StandardLocation
_LOCATIONS = {
    "documents": _Location.DocumentsLocation,
    "desktop": _Location.DesktopLocation,
    "downloads": _Location.DownloadLocation,
    "home": _Location.HomeLocation,
}


class QtHost(QObject):
    """The part of `Host` that is the same for every window."""

    _held: bool | None = None
    """Whether a key is down; None once its release has been painted."""

    @property
    def printer(self) -> Printer:
        from tenochtitlan_desk.gui.printer import QtPrinter

        return QtPrinter()

    def timer(self, fire: Callable[[], None]) -> PoliteTimer:
        return PoliteTimer(self, fire)

    @Slot(bool)
    def key_held(self, held: bool) -> None:
        self._held = held
        PoliteTimer.hold_all()

    @Slot()
    def painted(self) -> None:
        if self._held is False:
            self._held = None
            PoliteTimer.release_all()

    def sound_horn(self) -> None:
        if sys.platform == "win32":
            import winsound

            with suppress(RuntimeError):  # Raised where there is no sound device.
                horn = str(assets.resource("sounds", "horn.wav"))
                winsound.PlaySound(horn, winsound.SND_FILENAME | winsound.SND_ASYNC)

    def display(self) -> Display:
        screen = QGuiApplication.primaryScreen()
        rest = rest_of_scale(screen)
        size = screen.size() / rest
        return Display(
            width=size.width(),
            height=size.height(),
            scale=screen.devicePixelRatio() * rest,
            touchable=any(d.type() == QInputDevice.DeviceType.TouchScreen for d in QInputDevice.devices()),
        )

    def usual_folder(self, which: UsualFolder) -> Path:
        return Path(QStandardPaths.writableLocation(_LOCATIONS[which]))

    def show_folder(self, folder: Path) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
