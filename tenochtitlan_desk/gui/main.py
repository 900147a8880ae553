"""The app from start to exit."""

import gc
import logging
import signal
import threading
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt

from tenochtitlan_desk import __version__
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.diagnostics.log import start_log
from tenochtitlan_desk.device.profile import NetworkOptions, Role
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui.errors import ErrorReport
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.web.hosting import offer_pages, open_and_print

log = logging.getLogger(__name__)


def run_app(
    folder: Path,
    options: NetworkOptions,
    role: Role | None,
    colours: Sequence[Colour],
    language: str | None,
    phones: str | None = None,
    rescue: str | None = None,
) -> int:
    """`phones` is the address of the option `--phones`, and empty for every adapter. `rescue` is that of `--rescue`."""
    start_log(folder)
    log.info("Version %s starts", __version__)
    qt = start_qt()
    event_loop = _open(folder, options)
    leaving = threading.Event()
    failures: list[Refusal] = []

    def fail(refusal: Refusal) -> None:
        failures.append(refusal)
        qt.exit(1)

    try:
        _apply(event_loop.app, role, colours, language)
        offer_pages(event_loop.app)
        if phones is not None:
            open_and_print(event_loop.app, phones, fail, rescue)
        window = Window(event_loop.app)
        ErrorReport(window.shell).install()
        window.closing.connect(lambda: qt.exit(0))
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: qt.exit(0))

        def after_first_frame() -> None:
            # This opens the database for writing: now, before anyone can have reached for a key.
            event_loop.app.desk.store.flush()
            # What the start has made stays for good, so no later collection holds up a tap by walking it.
            gc.freeze()
            gc.enable()
            event_loop.start()
            threading.Thread(target=_stay_awake, args=(leaving,), name="awake", daemon=True).start()

        window.quick.frameSwapped.connect(
            lambda: event_loop.app.call_soon(after_first_frame), Qt.ConnectionType.SingleShotConnection
        )
        window.show()
        status = qt.exec()
        window.close()
        if failures:
            raise failures[0]
        return status
    except Refusal as refusal:
        _is_cured(refusal, folder)
        raise
    finally:
        leaving.set()
        event_loop.close()


def _open(folder: Path, options: NetworkOptions) -> EventLoop:
    while True:
        try:
            return EventLoop(folder, options)
        except Refusal as refusal:
            if not _is_cured(refusal, folder):
                raise


def _is_cured(refusal: Refusal, folder: Path) -> bool:
    """Says why the app cannot run in a window, since the Windows program has no standard error."""
    from tenochtitlan_desk.gui.start_trouble import ask_about

    log.error("Cannot start: %s", refusal)
    # Without a display nobody could close the window.
    return start_qt().platformName() != "offscreen" and ask_about(refusal, folder)


def _apply(app: App, role: Role | None, colours: Sequence[Colour], language: str | None) -> None:
    """What the command line asks for is remembered like a choice on the screen."""
    if language:
        app.change_profile(language=language)
    if role or colours:
        role = role or ("base" if app.profile.role == "base" else "stand")
        served = tuple(dict.fromkeys(colours)) or app.profile.colours
        if role not in ("stand", "base"):
            become(app, role)
        elif served:
            become(app, role, served)
        else:
            app.change_profile(role=None)


def _stay_awake(leaving: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        log.info("Keeping the screen awake: %s", mode.active)
        leaving.wait()
