"""The board in a window of its own, which stays while the main window moves between pages."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.screens.frame.shell import Shell


class SecondScreen(QObject):
    """Lives as long as the main window's shell."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.window: Window | None = None
        self._shell = shell
        shell.closing.connect(self.close)
        shell.destroyed.connect(self._destroy_window)
        app = QGuiApplication.instance()
        if isinstance(app, QGuiApplication):
            # With the projector unplugged, the board would move over the leader's own screen.
            app.screenRemoved.connect(self.close)

    def switch(self) -> None:
        if self.window:
            self.close()
            return
        main = QGuiApplication.focusWindow()
        here = main.screen() if main else QGuiApplication.primaryScreen()
        other = next((screen for screen in QGuiApplication.screens() if screen is not here), None)
        self.window = Window(self._shell.station, home="board", size=(960, 540))
        self.window.shell.closing.connect(self.close, Qt.ConnectionType.QueuedConnection)
        if other:
            self.window.quick.setScreen(other)
            self.window.quick.setGeometry(other.geometry())
            self.window.quick.showFullScreen()
        else:
            self.window.quick.show()

    def close(self) -> None:
        self._destroy_window()
        self._shell.update_soon()

    def _destroy_window(self) -> None:
        window, self.window = self.window, None
        if window:
            window.close()


def second_screen(shell: Shell) -> SecondScreen:
    return shell.findChild(SecondScreen) or SecondScreen(shell)
