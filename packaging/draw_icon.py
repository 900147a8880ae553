"""Draws resources/icons/app.png and app.ico: a stepped pyramid of bricks in the gutters' colours."""

import struct

from product import ICON
from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

BLUE, YELLOW, GREEN, WHITE, RED, INK = "#0B57B7", "#FFC933", "#1E7A34", "#FFFFFF", "#C62828", "#1B1B1F"
# Colour, width and bricks of each floor from the ground up, on a canvas of 16 by 16.
FLOORS = [(BLUE, 15, 4), (YELLOW, 12, 3), (GREEN, 9, 2), (WHITE, 6, 1)]
FLOOR_HEIGHT = 2.75
SIZES = [16, 24, 32, 48, 64, 256]


def draw(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    detailed = size >= 48
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size / 16, size / 16)
        painter.setPen(QPen(QColor(INK), 0.25 if detailed else 0.5))
        top = 15.5
        for colour, width, bricks in FLOORS:
            top -= FLOOR_HEIGHT
            left = 8 - width / 2
            painter.setBrush(QColor(colour))
            if detailed and colour != WHITE:
                for stud in (left + 0.35, left + width - 1.25):
                    painter.drawRect(QRectF(stud, top - 0.55, 0.9, 0.55))
            pieces = bricks if detailed else 1
            for piece in range(pieces):
                painter.drawRect(QRectF(left + piece * width / pieces, top, width / pieces, FLOOR_HEIGHT))
        painter.setBrush(QColor(RED))
        painter.drawPolygon([QPointF(4.2, top), QPointF(8, 0.6), QPointF(11.8, top)])
    return image


def png(size: int) -> bytes:
    buffer = QBuffer()
    draw(size).save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt writes icons of one size only."""
    pictures = [png(size) for size in SIZES]
    directory = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(directory) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


if __name__ == "__main__":
    ICON.write_bytes(ico())
    ICON.with_suffix(".png").write_bytes(png(256))
