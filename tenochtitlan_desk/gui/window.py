"""The windows that show a shell: the main one, and the board's on a second screen."""

from PySide6.QtCore import QObject, Qt, QUrl, Signal, SignalInstance
from PySide6.QtGui import QGuiApplication, QIcon, QScreen
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow
from shiboken6 import delete

from tenochtitlan_desk import assets, wording
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.gui.adapter import Adapter, adapt, qml_file
from tenochtitlan_desk.gui.art import ArtProvider
from tenochtitlan_desk.gui.host import QtHost
from tenochtitlan_desk.gui.qt_setup import rest_of_scale, start_qt
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.shell import Shell

SMALLEST_SIDE = 512
"""The shorter side of the smallest screen supported: 768 pixels at 150 %."""


def load_window(file: str, **properties: object) -> tuple[QQmlApplicationEngine, QQuickWindow]:
    """Each window has an engine of its own, so that each scales to its own size."""
    engine = QQmlApplicationEngine()
    engine.addImportPath(str(assets.ui()))
    engine.addImageProvider("art", ArtProvider())
    engine.setInitialProperties(properties)
    engine.load(QUrl.fromLocalFile(assets.ui(file)))
    window = next(iter(engine.rootObjects()), None)
    if not isinstance(window, QQuickWindow):
        raise RuntimeError(f"{file} did not load")
    window.setIcon(QIcon(str(assets.resource("icons", "app.png"))))
    return engine, window


class Window(QtHost):
    """The host of one shell. Hidden until `show` is called, or `quick` is shown in some other way."""

    closing = Signal()
    page_shown = Signal(str, QObject)
    dialog_shown = Signal(str, QObject)

    def __init__(self, app: App, home: Route | None = None, size: tuple[int, int] | None = None) -> None:
        super().__init__()
        self._app = app
        self._language = app.profile.language
        self._full_screen = app.profile.full_screen
        self._main = home is None
        wording.set_language(self._language)
        self.shell = Shell(app, self, home)
        self.second_screen = BoardWindow(self)
        self._frame = adapt(self.shell, self.shell.act, self)
        self._page: Adapter | None = None
        self._dialog: Adapter | None = None
        sized = {"width": size[0], "height": size[1]} if size else {}
        self._engine, self.quick = load_window("Main.qml", host=self, vm=self._frame, **sized)
        self.quick.keyHeld.connect(self.key_held)  # type: ignore[attr-defined]
        self.quick.frameSwapped.connect(self.painted)
        self.shell.update()

    def redraw(self, *, frame_only: bool = False) -> None:
        self._follow_profile()
        self._frame.refresh()
        if not frame_only:
            self._page = self._draw(self._page, self.shell.page, self.page_shown)
            self._dialog = self._draw(self._dialog, self.shell.dialog, self.dialog_shown)

    def _draw(self, drawn: Adapter | None, screen: object, shown: SignalInstance) -> Adapter | None:
        if screen is (drawn.screen if drawn else None):
            if drawn:
                drawn.refresh()
            return drawn
        adapter = adapt(screen, self.shell.act, self) if screen else None
        shown.emit(qml_file(type(screen)) if screen else "", adapter)
        if drawn:
            drawn.deleteLater()
        return adapter

    def close_window(self) -> None:
        self.closing.emit()

    def show(self) -> None:
        room = self.quick.screen().availableSize() / rest_of_scale(self.quick.screen())
        # A title bar would take room that the smallest screens do not have.
        if self._full_screen or min(room.width(), room.height()) <= SMALLEST_SIDE:
            self.quick.showFullScreen()
        else:
            self.quick.showMaximized()

    def _follow_profile(self) -> None:
        profile = self._app.profile
        if profile.language != self._language:
            self._language = profile.language
            wording.set_language(self._language)
            self._engine.retranslate()
        if self._main and profile.full_screen != self._full_screen:
            self._full_screen = profile.full_screen
            self.quick.showFullScreen() if self._full_screen else self.quick.showMaximized()

    def close(self) -> None:
        """Destroys the window. Not to be called from one of its own taps."""
        self.second_screen.close()
        delete(self._engine)
        self.shell.close()
        delete(self)


class BoardWindow(QObject):
    """The board on a second screen. It stays while the main window moves between pages, and follows the projector."""

    def __init__(self, owner: Window) -> None:
        super().__init__(owner)
        self.is_open = False
        """Also while it waits without a window for the projector to be plugged in again."""
        self.window: Window | None = None
        self._owner = owner
        owner.closing.connect(self.close)
        # Queued, because the system first moves windows to the screens that it has then.
        for changed in (start_qt().screenAdded, start_qt().screenRemoved):
            changed.connect(self._follow_projector, Qt.ConnectionType.QueuedConnection)

    def switch(self) -> None:
        if self.is_open:
            self.close()
        else:
            self.is_open = True
            self._open_window()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._destroy_window()
            self._owner.shell.update_soon()

    def _projector(self) -> QScreen | None:
        """Use it at once: PySide's handle on a screen dies with any window that was asked for that screen."""
        here = self._owner.quick.screen()
        return next((screen for screen in QGuiApplication.screens() if screen is not here), None)

    def _follow_projector(self) -> None:
        """Without one there is no window, as it would cover the leader's own screen."""
        self._destroy_window()
        if self.is_open and self._projector():
            had_keyboard = self._owner.quick.isActive()
            self._open_window()
            if had_keyboard:
                self._owner.quick.requestActivate()

    def _open_window(self) -> None:
        self.window = Window(self._owner.shell.app, home="board", size=(960, 540))
        self.window.closing.connect(self.close, Qt.ConnectionType.QueuedConnection)
        if screen := self._projector():
            self.window.quick.setScreen(screen)
            self.window.quick.setGeometry(screen.geometry())
            self.window.quick.showFullScreen()
        else:
            self.window.quick.show()

    def _destroy_window(self) -> None:
        window, self.window = self.window, None
        if window:
            window.close()
