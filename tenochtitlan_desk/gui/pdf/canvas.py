"""A4 pages measured in millimetres. All text is drawn as plain text, so nothing in it is markup."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from tenochtitlan_desk.gui.qt_setup import FONT, start_qt

INK, GREY, PALE, WHITE = "#000000", "#555555", "#E9E9E9", "#FFFFFF"
MARGIN = 14.0

Align = Literal["left", "centre", "right"]
Box = tuple[float, float, float, float]
"""x, y, width, height"""

_DOTS = 50
"""Device units in a millimetre."""
_WRAPPED = Qt.TextFlag.TextWordWrap.value


class Canvas:
    """Begin each page with `page`, and take the file from `finish`. A text's size is its height in millimetres."""

    def __init__(self, title: str, *, landscape: bool = False) -> None:
        start_qt(offscreen=True)
        self.width, self.height = (297.0, 210.0) if landscape else (210.0, 297.0)
        self.pages = 0
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setTitle(title)
        self._writer.setCreator("Tenochtitlan Desk")
        self._writer.setResolution(round(25.4 * _DOTS))
        turned = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
        self._writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), turned, QMarginsF()))
        self._painter = QPainter(self._writer)
        self._fonts: dict[tuple[int, bool], tuple[QFont, QFontMetricsF]] = {}

    def page(self) -> None:
        if self.pages:
            self._writer.newPage()
        self.pages += 1

    def finish(self) -> bytes:
        self._painter.end()
        return bytes(self._buffer.data().data())

    def text(
        self, box: Box, text: str, size: float, *, bold: bool = False, align: Align = "left", ink: str = INK
    ) -> None:
        """One line, centred in the box's height, and made smaller if it is too long."""
        x, y, width, height = box
        font, metrics = self._font(size, bold)
        if (length := metrics.horizontalAdvance(text)) > width * _DOTS:
            font, metrics = self._font(size * width * _DOTS / length, bold)
            length = metrics.horizontalAdvance(text)
        indent = (width * _DOTS - length) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._painter.setFont(font)
        self._painter.setPen(QColor(ink))
        self._painter.drawText(
            QPointF(x * _DOTS + indent, (y + height / 2) * _DOTS + metrics.capHeight() / 2), text
        )

    def paragraph(
        self, x: float, y: float, width: float, text: str, size: float, *, bold: bool = False, ink: str = INK
    ) -> float:
        """Returns the y below it."""
        self._painter.setFont(self._font(size, bold)[0])
        self._painter.setPen(QColor(ink))
        drawn = self._painter.drawText(_rect((x, y, width, self.height)), _WRAPPED, text)
        return y + drawn.height() / _DOTS

    def box(self, box: Box, *, fill: str | None = None, line: float = 0) -> None:
        self._painter.setPen(_pen(line, INK) if line else QPen(Qt.PenStyle.NoPen))
        self._painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self._painter.drawRect(_rect(box))

    def line(
        self,
        points: Iterable[tuple[float, float]],
        width: float = 0.2,
        *,
        ink: str = INK,
        dashed: bool = False,
    ) -> None:
        pen = _pen(width, ink)
        if dashed:
            pen.setDashPattern([8, 6])
        self._painter.setPen(pen)
        self._painter.drawPolyline([QPointF(x * _DOTS, y * _DOTS) for x, y in points])

    def _font(self, size: float, bold: bool) -> tuple[QFont, QFontMetricsF]:
        key = max(int(size * _DOTS), 1), bold
        if key not in self._fonts:
            font = QFont(FONT)
            font.setPixelSize(key[0])
            font.setBold(bold)
            # Inter's contextual forms have no Unicode value, so text with them could not be searched or copied.
            font.setFeature(QFont.Tag("calt"), 0)
            self._fonts[key] = font, QFontMetricsF(font, self._writer)
        return self._fonts[key]


def ink_on(shade: str) -> str:
    colour = QColor(shade)
    return INK if 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.5 else WHITE


def _rect(box: Box) -> QRectF:
    x, y, width, height = box
    return QRectF(x * _DOTS, y * _DOTS, width * _DOTS, height * _DOTS)


def _pen(width: float, ink: str) -> QPen:
    pen = QPen(QColor(ink), width * _DOTS)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen
