"""A4 pages measured in millimetres. All text is drawn as plain text, so nothing in it is markup."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)

from tenochtitlan_desk.art.drawing import Drawing
from tenochtitlan_desk.gui.art import paint
from tenochtitlan_desk.gui.qt_setup import FONT, start_qt

INK, GREY, PALE, WHITE = "#000000", "#555555", "#E9E9E9", "#FFFFFF"
MARGIN = 14.0

Align = Literal["left", "centre", "right"]
Box = tuple[float, float, float, float]
"""x, y, width, height"""
Point = tuple[float, float]

_DOTS = 50
"""Device units in a millimetre."""
_PIXELS, _SMALL_PICTURE = 24, 400
"""In a millimetre, which makes 600 dpi; square millimetres."""
_WRAPPED = Qt.TextFlag.TextWordWrap.value
_ALIGNED = {
    "left": Qt.AlignmentFlag.AlignLeft.value,
    "centre": Qt.AlignmentFlag.AlignHCenter.value,
    "right": Qt.AlignmentFlag.AlignRight.value,
}


def drawn(title: str, draw: Callable[["Canvas"], None]) -> bytes:
    """The PDF file of what `draw` puts on the pages. Any thread may call this once Qt has been started."""
    if threading.current_thread() is threading.main_thread():
        start_qt(offscreen=True)
    buffer, painter = QBuffer(), QPainter()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Tenochtitlan Desk")
    writer.setResolution(round(25.4 * _DOTS))
    try:
        draw(Canvas(writer, painter))
    finally:
        if painter.isActive():
            painter.end()
    return bytes(buffer.data().data())


class Canvas:
    """Begin each page with `page`. A text's size is its height in millimetres."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self.width, self.height = 210.0, 297.0
        self.on_page: Callable[[], None] = lambda: None
        self._writer, self._painter = writer, painter
        self._fonts: dict[tuple[int, bool], tuple[QFont, QFontMetricsF]] = {}
        self._images: dict[tuple[Drawing, int, int], QImage] = {}

    def page(self, *, landscape: bool = False) -> None:
        self.on_page()
        self.width, self.height = (297.0, 210.0) if landscape else (210.0, 297.0)
        turned = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
        self._writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), turned, QMarginsF()))
        if self._painter.isActive():
            self._writer.newPage()
        else:
            self._painter.begin(self._writer)

    def text(
        self, box: Box, text: str, size: float, *, bold: bool = False, align: Align = "left", ink: str = INK
    ) -> None:
        """One line, centred in the box's height, and made smaller if it is too long."""
        x, y, width, height = box
        text = " ".join(text.splitlines())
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

    def label(self, box: Box, text: str, size: float, *, bold: bool = False, align: Align = "left") -> None:
        """Like `text`, but on two lines where that keeps it larger."""
        x, y, width, height = box
        words, (_, metrics) = text.split(), self._font(size, bold)
        smaller = min(size, height / 2.5)
        if len(words) < 2 or metrics.horizontalAdvance(text) * smaller <= width * _DOTS * size:
            self.text(box, text, size, bold=bold, align=align)
            return
        halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
        lines = min(halves, key=lambda pair: max(map(len, pair)))
        smaller = min(smaller, size * width * _DOTS / max(map(metrics.horizontalAdvance, lines)))
        for index, line in enumerate(lines):
            top = y + height / 2 + (index - 1) * 1.2 * smaller
            self.text((x, top, width, 1.2 * smaller), line, smaller, bold=bold, align=align)

    def paragraph(
        self, x: float, y: float, width: float, text: str, size: float, *, bold: bool = False
    ) -> float:
        """As many lines as it takes. Returns the y below it."""
        height = self.extent(width, text, size, bold=bold)[1]
        self.block((x, y, width, height), text, size, bold=bold)
        return y + height

    def block(
        self, box: Box, text: str, size: float, *, bold: bool = False, align: Align = "left", ink: str = INK
    ) -> None:
        """Lines from the top of the box, made smaller until they fit into it."""
        _, _, width, height = box
        while size > 1:
            across, down = self.extent(width, text, size, bold=bold)
            if across <= width and down <= height:
                break
            size *= 0.95
        self._painter.setFont(self._font(size, bold)[0])
        self._painter.setPen(QColor(ink))
        self._painter.drawText(_rect(box), _WRAPPED | _ALIGNED[align] | Qt.TextFlag.TextDontClip.value, text)

    def extent(self, width: float, text: str, size: float, *, bold: bool = False) -> Point:
        """The width and height of the text when wrapped. One long word can make it wider than `width`."""
        needed = self._font(size, bold)[1].boundingRect(_rect((0, 0, width, self.height)), _WRAPPED, text)
        return needed.width() / _DOTS, needed.height() / _DOTS

    def art(self, box: Box, drawing: Drawing) -> None:
        """As large as fits, in the middle of the box.

        Small pictures come by the hundred. They become images, which a PDF holds once however often they stand.
        """
        *_, width, height = box
        if width * height > _SMALL_PICTURE:
            paint(self._painter, _rect(box), drawing)
            return
        key = drawing, max(round(width * _PIXELS), 1), max(round(height * _PIXELS), 1)
        if key not in self._images:
            image = self._images[key] = QImage(key[1], key[2], QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                paint(painter, QRectF(image.rect()), drawing)
        self._painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self._painter.drawImage(_rect(box), self._images[key])

    @contextmanager
    def turned(self, centre: Point, degrees: float) -> Iterator[None]:
        """What is drawn meanwhile is turned round `centre`."""
        at = QPointF(centre[0] * _DOTS, centre[1] * _DOTS)
        self._painter.save()
        self._painter.translate(at)
        self._painter.rotate(degrees)
        self._painter.translate(-at)
        yield
        self._painter.restore()

    def box(self, box: Box, *, fill: str | None = None, line: float = 0) -> None:
        self._outline(fill, line)
        self._painter.drawRect(_rect(box))

    def oval(self, box: Box, *, fill: str | None = None, line: float = 0) -> None:
        self._outline(fill, line)
        self._painter.drawEllipse(_rect(box))

    def shape(self, corners: Iterable[Point], *, fill: str | None = None, line: float = 0) -> None:
        self._outline(fill, line)
        self._painter.drawPolygon([QPointF(x * _DOTS, y * _DOTS) for x, y in corners])

    def _outline(self, fill: str | None, line: float) -> None:
        self._painter.setPen(_pen(line, INK) if line else QPen(Qt.PenStyle.NoPen))
        self._painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)

    def line(
        self,
        points: Iterable[Point],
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


def _rect(box: Box) -> QRectF:
    x, y, width, height = box
    return QRectF(x * _DOTS, y * _DOTS, width * _DOTS, height * _DOTS)


def _pen(width: float, ink: str) -> QPen:
    pen = QPen(QColor(ink), width * _DOTS)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen
