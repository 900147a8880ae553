"""Starts Qt the one way that the product uses it."""

import os

from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QScreen

from tenochtitlan_desk import assets, wording

FONT = "Inter"
"""`resources/fonts` has version 3.019 with TrueType outlines, since Qt on Linux blends OTF glyphs by a slow path.

The files are made from the OTF ones with `otf2ttf`, then `pyftsubset --unicodes='*' --layout-features+=tnum
--name-IDs='*' --name-legacy --notdef-outline`, then `ttfautohint -n`.
"""


class _Catalogue(QTranslator):
    """Gives `qsTr` the catalogue that Python uses."""

    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, source: str, /, disambiguation: str | None = None, n: int = -1) -> str:
        return wording.lookup(source)


def rest_of_scale(screen: QScreen) -> float:
    """The part of the system's scale that Qt does not apply: 1.5 at 150 %, and 1 at 200 %."""
    return screen.logicalDotsPerInch() / 96


def start_qt(*, offscreen: bool = False) -> QGuiApplication:
    """May be called again. `offscreen` needs no display."""
    qt = QGuiApplication.instance()
    if not isinstance(qt, QGuiApplication):
        if offscreen:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        # The software renderer needs no graphics driver; without the idle time a tap is painted 5 ms sooner.
        os.environ["QT_QUICK_BACKEND"] = "software"
        os.environ["QT_QPA_UPDATE_IDLE_TIME"] = "0"
        # Offscreen on Windows, Qt knows no fonts of the system, and warns if it has no folder to look in.
        os.environ["QT_QPA_FONTDIR"] = str(assets.resource("fonts"))
        # At a scale like 125 or 150 % that renderer would paint the whole window for every change. `Theme` makes
        # up for the rest, since it scales with the window.
        QGuiApplication.setHighDpiScaleFactorRoundingPolicy(Qt.HighDpiScaleFactorRoundingPolicy.Floor)
        qt = QGuiApplication(["tenochtitlan-desk"])
        hints = qt.styleHints()  # A finger may slip as far as before without starting to scroll.
        hints.setStartDragDistance(round(hints.startDragDistance() * rest_of_scale(qt.primaryScreen())))
    if qt.findChild(_Catalogue) is None:
        qt.setApplicationDisplayName("Tenochtitlan Desk")
        for face in sorted(assets.resource("fonts").glob("*.ttf")):
            QFontDatabase.addApplicationFont(str(face))
        qt.setFont(QFont(FONT))
        qt.installTranslator(_Catalogue(qt))
    return qt
