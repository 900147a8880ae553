"""A device with its real window, driven by touch. Items are found by `objectName`."""

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.screens.frame.working import Working
from tests.support.time import Time

# 1366x768 at 150, 125 and 100 %, and the largest screen supported.
SIZES = [(911, 512), (1093, 614), (1366, 768), (1920, 1200)]
UPRIGHT = (512, 911)


class Screen:
    """With `rules` the device begins with a game of those rules. With `time` its clocks are moved by hand.

    Another `network` than loopback is only for a host of `namespaces`.
    """

    def __init__(
        self,
        qtbot,
        folder,
        role,
        colours,
        *,
        rules=None,
        practice=False,
        time=None,
        size=SIZES[0],
        network=LOOPBACK,
    ):
        self.qtbot, self.folder, self.time = qtbot, folder, time
        self.event_loop = EventLoop(folder, network, time.world if isinstance(time, Time) else None)
        self.app, self.desk = self.event_loop.app, self.event_loop.app.desk
        if rules or practice:
            games.create_game(self.desk, rules, practice=practice)
        if role:
            become(self.app, role, colours)
        self.window = Window(self.app, size=size)
        self.shell, self.quick = self.window.shell, self.window.quick
        self.quick.show()
        self.wait(self.quick.isExposed)
        self.event_loop.start()
        self._open = True

    def close(self):
        if self._open:
            self._open = False
            self.window.close()
            self.event_loop.close()

    def settle(self):
        """Lets pending changes reach the screen and the layout."""
        done = []
        self.app.call_soon(lambda: done.append(True))
        while self._open and not done:
            QCoreApplication.processEvents()
        self.shell.update()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QCoreApplication.sendEvent(self.quick, QEvent(QEvent.Type.UpdateRequest))

    def open(self, page, **arguments):
        """By its route, or by its class if it takes arguments."""
        self.shell.open(page) if isinstance(page, str) else self.shell.show(page(self.shell, **arguments))

    def item(self, name):
        self.settle()
        return touch.find_item(self.quick, name)

    def has(self, name):
        self.settle()
        return any(item.objectName() == name for item in touch.visible_items(self.quick.contentItem()))

    def text(self, name):
        return self.item(name).property("text")

    def texts(self):
        """All text on the screen, one label a line."""
        self.settle()
        labels = (
            item for item in touch.visible_items(self.quick.contentItem()) if item.inherits("QQuickText")
        )
        return "\n".join(label.property("text") for label in labels)

    @property
    def notice(self):
        return self.text("noticeText") if self.has("notice") else ""

    def tap(self, *names):
        """Each as a tap of its own, a human moment after the one before. Scrolls by the keys where needed."""
        for name in names:
            self.tap_item(self._reach(name))

    def tap_item(self, item):
        """Waits for slow work that the tap has begun."""
        point = touch.centre(item)
        self.forget_last_tap()
        touch.tap_at(self.quick, point)
        if isinstance(self.shell.dialog, Working):
            self.wait(lambda: not isinstance(self.shell.dialog, Working), seconds=120)

    def forget_last_tap(self):
        touch.forget_last_tap(self.quick)

    def _reach(self, name):
        item = self.item(name)
        assert item.isEnabled(), f"{name} is disabled"
        if (flickable := _scrolled_in(item)) and not _rect(flickable).contains(_rect(item).center()):
            flickable.setProperty(
                "contentY", flickable.property("contentY") + _rect(item).top() - _rect(flickable).top()
            )
            self.settle()
        return item

    def type(self, signs):
        """On the open keypad, with OK."""
        self.tap(*(f"digit{sign}" for sign in str(signs)), "dialogAccept")

    def pick(self, path):
        """In the open file chooser: a file, or a folder to save in."""
        self.shell.dialog.pick(str(path if path.is_dir() else path.parent))
        self.tap("dialogAccept" if path.is_dir() else f"file_{path.name}")

    def wait(self, condition, seconds=30):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def pass_time(self, **span):
        self.time.advance(self.desk, **span)
        self.settle()

    def resize(self, size):
        self.quick.resize(*size)
        self.wait(lambda: (self.quick.contentItem().width(), self.quick.contentItem().height()) == size)
        self.settle()

    def save(self, path):
        self.settle()
        assert self.quick.grabWindow().save(str(path))

    def check_layout(self, sizes=SIZES):
        """At each size: every key is inside the window and big enough, and no text overflows its label."""
        before = (self.quick.width(), self.quick.height())
        for size in sizes:
            self.resize(size)
            window = QRectF(-1, -1, size[0] + 2, size[1] + 2)
            for item in touch.visible_items(self.quick.contentItem()):
                is_key, is_text = (
                    item.property("isKey"),
                    item.inherits("QQuickText") and item.property("text"),
                )
                if not (is_key or is_text):
                    continue
                rect, where = _rect(item), f"{item.objectName()} {item.property('text')!r} at {size}"
                if _scrolled_in(item):
                    rect.moveTop(0)
                    rect.setHeight(min(rect.height(), size[1]))
                assert window.contains(rect) or rect.isEmpty(), f"{where} is off the screen"
                if is_key:
                    assert min(rect.width(), rect.height()) >= 47.5, f"{where} is too small to touch"
                else:
                    assert item.property("contentWidth") <= item.width() + 2, f"{where} is too wide"
                    assert (
                        item.property("lineCount") == 1 or item.property("contentHeight") <= item.height() + 4
                    ), f"{where} is too tall"
        self.resize(before)


def _rect(item):
    return QRectF(item.mapToScene(QPointF(0, 0)), item.size())


def _scrolled_in(item):
    while (item := item.parentItem()) and not item.inherits("QQuickFlickable"):
        pass
    return item
