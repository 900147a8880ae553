"""Synthetic touches on a real window, for `self-check` and the tests."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QCoreApplication, QPoint, QPointF
from PySide6.QtGui import QPointingDevice
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtTest import QTest


@cache
def touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


def visible_items(root: QQuickItem) -> Iterator[QQuickItem]:
    for child in root.childItems():
        if child.isVisible():
            yield child
            yield from visible_items(child)


def find_item(window: QQuickWindow, name: str) -> QQuickItem:
    """The visible item with this `objectName`; of several, the topmost."""
    found = [item for item in visible_items(window.contentItem()) if item.objectName() == name]
    if not found:
        raise LookupError(f"nothing named {name!r} is on the screen")
    return found[-1]


def centre(item: QQuickItem) -> QPoint:
    return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()


def forget_last_tap(window: QQuickWindow) -> None:
    """The next tap counts as a new one, as it would a human moment later."""
    window.property("taps").setProperty("lastAt", 0)


def tap_at(window: QQuickWindow, point: QPoint) -> None:
    QTest.touchEvent(window, touch_screen(), False).press(0, point, window).commit()
    QTest.touchEvent(window, touch_screen(), False).release(0, point, window).commit()
    QCoreApplication.processEvents()
