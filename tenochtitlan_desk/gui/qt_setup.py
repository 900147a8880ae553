"""Starts Qt the one way that the product uses it."""

import os

from PySide6.QtCore import QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from tenochtitlan_desk import assets, wording

FONT = "Inter"


class _Catalogue(QTranslator):
    """Gives `qsTr` the catalogue that Python uses."""

    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, source: str, /, disambiguation: str | None = None, n: int = -1) -> str:
        return wording.lookup(source)


def start_qt(*, offscreen: bool = False) -> QGuiApplication:
    """May be called again. `offscreen` needs no display."""
    app = QGuiApplication.instance()
    if not isinstance(app, QGuiApplication):
        if offscreen:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        # The software renderer needs no graphics driver; without the idle time a tap is painted 5 ms sooner.
        os.environ["QT_QUICK_BACKEND"] = "software"
        os.environ["QT_QPA_UPDATE_IDLE_TIME"] = "0"
        # Offscreen on Windows, Qt knows no fonts of the system, and warns if it has no folder to look in.
        os.environ["QT_QPA_FONTDIR"] = str(assets.resource("fonts"))
        app = QGuiApplication(["tenochtitlan-desk"])
    if app.findChild(_Catalogue) is None:
        app.setApplicationDisplayName("Tenochtitlan Desk")
        for face in sorted(assets.resource("fonts").glob("*.otf")):
            QFontDatabase.addApplicationFont(str(face))
        app.setFont(QFont(FONT))
        app.installTranslator(_Catalogue(app))
    return app
