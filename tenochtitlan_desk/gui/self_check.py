"""The rule sheet's example, tapped on a real stand and read on a real master, over loopback."""

import importlib
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from PySide6.QtTest import QTest

from tenochtitlan_desk.art import palette
from tenochtitlan_desk.art.drawing import parts
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.loopback import LOOPBACK, introduce
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.documents.files import Progress
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.web.routes import Routes
from tenochtitlan_desk.wording import language, tr

_PATIENCE_S = 60


class Outcome(Struct, frozen=True):
    """As the master saw it."""

    ok: bool
    gold: int
    stock: int


def self_check(folder: Path, screenshot: Path | None, progress: Progress) -> Outcome:
    progress(0, tr("Phones"))
    start_qt(offscreen=True)
    with ExitStack() as running:
        event_loops = []
        for name in ("master", "stand"):
            event_loops.append(EventLoop(folder / name, LOOPBACK))
            running.callback(event_loops[-1].close)
            event_loops[-1].start()
        master, stand = (event_loop.app for event_loop in event_loops)
        games.create_game(master.desk)
        become(master, "master")
        _check_pages(master)
        progress(0.4, tr("Board"))
        _check_art(master)
        progress(0.7, tr("pairing"))
        stand.change_profile(language=language())
        window = Window(stand, size=(1280, 800))
        running.callback(window.close)
        window.quick.show()
        _wait(tr("opening the window"), window.quick.isExposed)

        def tap(*names: str) -> None:
            for name in names:
                window.shell.update()
                window.quick.grabWindow()
                touch.forget_last_tap(window.quick)
                touch.tap_at(window.quick, touch.centre(touch.find_item(window.quick, name)))

        tap("helps", "alone", "colour_blue")
        introduce(master, stand)
        _wait(tr("pairing"), lambda: stand.desk.game.game.id == master.desk.game.game.id)
        tap("count+1", "count+1", "confirm", "buy10")
        picture = window.quick.grabWindow()
        tap("confirm")
        gutter = master.desk.game.gutters["blue"]
        _wait(tr("sending the trade"), lambda: gutter.trade_count > 0)
        if screenshot and not picture.save(str(screenshot), "PNG"):  # type: ignore[call-overload]
            raise Refusal("screenshot_not_saved", path=screenshot)
        return Outcome((gutter.till, gutter.stock) == (97, 30), gutter.till, gutter.stock)


def _check_pages(master: App) -> None:
    """The installation holds the phones' pages and their server. No port is opened."""
    importlib.import_module("tenochtitlan_desk.network.phone_port.server")
    site = Routes(master)
    if b"indexedDB" not in site.page(f"{site.entrance}app", gzip=False).body:
        raise Refusal("self_check_failed", step=tr("Phones"))


def _check_art(master: App) -> None:
    """The board shows colours that only the scenery has, so its files are there and Qt's SVG module works."""
    failed = Refusal("self_check_failed", step=tr("Board"))
    if not {"emblem-eagle", "temple", "valley"} <= parts().keys():
        raise failed
    board = Window(master, home="board", size=(960, 540))
    try:
        board.quick.show()
        _wait(tr("opening the window"), board.quick.isExposed)
        picture = board.quick.grabWindow().scaled(96, 54)
    finally:
        board.close()
    seen = {picture.pixelColor(x, y).name().upper() for x in range(96) for y in range(54)}
    if not {palette.SKY, palette.MAUVE, palette.SAGE} <= seen:
        raise failed


def _wait(step: str, done: Callable[[], bool]) -> None:
    end = time.monotonic() + _PATIENCE_S
    while not done():
        if time.monotonic() > end:
            raise Refusal("self_check_failed", step=step)
        QTest.qWait(0)
        time.sleep(0.005)
