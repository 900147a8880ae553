"""Draws the art with Qt's SVG module: on any painter, and for `Theme.art` in QML."""

from urllib.parse import unquote

import msgspec
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQuick import QQuickImageProvider
from PySide6.QtSvg import QSvgRenderer

from tenochtitlan_desk.art.drawing import Drawing, document


def paint(painter: QPainter, room: QRectF, drawing: Drawing) -> None:
    """As large as fits, in the middle of `room`. In a PDF it stays a vector drawing."""
    *_, width, height = drawing.box
    scale = min(room.width() / width, room.height() / height)
    fitted = QRectF(0, 0, width * scale, height * scale)
    fitted.moveCenter(room.center())
    QSvgRenderer(document(drawing).encode()).render(painter, fitted)


class ArtProvider(QQuickImageProvider):
    """An image's name is its `Drawing`, width and height as JSON, so that one change of all three is one drawing."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, name: str, size: QSize, wanted: QSize, /) -> QImage:
        drawing, width, height = msgspec.json.decode(unquote(name), type=tuple[Drawing, int, int])
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(document(drawing).encode()).render(painter)
        return image
