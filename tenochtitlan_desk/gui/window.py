"""A window that shows one shell."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QIcon
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow
from shiboken6 import delete

from tenochtitlan_desk import assets, wording
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.screens.frame.shell import Shell

SMALLEST_SIDE = 512
"""The shorter side of the smallest screen supported: 768 pixels at 150 %."""


def load_window(file: str, **properties: object) -> tuple[QQmlApplicationEngine, QQuickWindow]:
    """Each window has an engine of its own, so that each scales to its own size."""
    engine = QQmlApplicationEngine()
    engine.addImportPath(str(assets.ui()))
    engine.setInitialProperties(properties)
    engine.load(QUrl.fromLocalFile(assets.ui(file)))
    window = next(iter(engine.rootObjects()), None)
    if not isinstance(window, QQuickWindow):
        raise RuntimeError(f"{file} did not load")
    window.setIcon(QIcon(str(assets.resource("icons", "app.png"))))
    return engine, window


class Window:
    """Hidden until `show` is called, or `quick` is shown in some other way."""

    def __init__(
        self, station: Station, home: str | None = None, size: tuple[int, int] | None = None
    ) -> None:
        self._station = station
        self._language = station.profile.language
        self._full_screen = station.profile.full_screen
        self._main = home is None
        wording.set_language(self._language)
        self.shell = Shell(station, home)
        self.shell.go_home()
        sized = {"width": size[0], "height": size[1]} if size else {}
        self._engine, self.quick = load_window("Main.qml", shell=self.shell, **sized)
        self.shell.profile_changed.connect(self._follow_profile)
        self.shell.draw_page()

    def show(self) -> None:
        room = self.quick.screen().availableSize()
        # A title bar would take room that the smallest screens do not have.
        if self._full_screen or min(room.width(), room.height()) < SMALLEST_SIDE:
            self.quick.showFullScreen()
        else:
            self.quick.showMaximized()

    def _follow_profile(self) -> None:
        profile = self._station.profile
        if profile.language != self._language:
            self._language = profile.language
            wording.set_language(self._language)
            self._engine.retranslate()
        if self._main and profile.full_screen != self._full_screen:
            self._full_screen = profile.full_screen
            self.quick.showFullScreen() if self._full_screen else self.quick.showMaximized()

    def close(self) -> None:
        """Destroys the window. Not to be called from one of its own taps."""
        delete(self._engine)
        self.shell.close()
        delete(self.shell)
