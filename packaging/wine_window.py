"""The Windows program's real window under Wine, worked with real clicks.

A twin, the same app from source and without a display, takes the same steps. It tells where each key lies and
what the window should look like.
"""

import contextlib
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QImage

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.window import Window

PATIENCE_S = 90
# Fonts are smoothed differently. Another page, or a selection that is missing, differs by far more.
MOST_DIFFERENT_SHARE = 0.01


def wait_for(what: str, condition: Callable[[], object]) -> None:
    end = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > end:
            sys.exit(f"FAILED: waited in vain for {what}")
        QCoreApplication.processEvents()
        time.sleep(0.05)


def different_share(one: QImage, other: QImage) -> float:
    def coarse(image: QImage) -> bytes:
        small = image.scaled(64, 36, mode=Qt.TransformationMode.SmoothTransformation)
        small.convertTo(QImage.Format.Format_RGB888)
        return bytes(small.constBits())

    differences = [abs(a - b) > 40 for a, b in zip(coarse(one), coarse(other), strict=True)]
    return sum(differences) / len(differences)


class WineWindow:
    def __init__(self, environment: dict[str, str], twin: App, latest: Path) -> None:
        """`latest` always holds the last screenshot, which shows where a failed check stopped."""
        self._environment, self._latest = environment, latest
        self._id = ""
        self.twin = Window(twin)
        self.twin.quick.show()

    def _capture(self) -> bool:
        """While it opens, the window may vanish for a moment."""
        options = {"env": self._environment, "capture_output": True, "text": True, "timeout": PATIENCE_S}
        search = ["xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "Tenochtitlan Desk"]
        self._id = subprocess.run(search, **options).stdout.strip()
        capture = ["import", "-silent", "-window", self._id, self._latest]
        return bool(self._id) and subprocess.run(capture, **options).returncode == 0

    def screenshot(self) -> QImage:
        wait_for("the window", self._capture)
        return QImage(str(self._latest))

    def _looks_like_twin(self) -> bool:
        seen = self.screenshot()
        self.twin.quick.resize(seen.size())
        QCoreApplication.processEvents()
        self.twin.shell.update()
        expected = self.twin.quick.grabWindow()
        expected.save(str(self._latest.with_stem("expected")))
        return different_share(seen, expected) <= MOST_DIFFERENT_SHARE

    def settle(self) -> None:
        wait_for(f"{self._latest} to look like the same screen on Linux", self._looks_like_twin)

    def click(self, name: str, *, twin_taps: str | None = None) -> None:
        self.settle()
        self.click_unlike_twin(name)
        touch.tap_at(self.twin.quick, touch.centre(touch.find_item(self.twin.quick, twin_taps or name)))

    def click_unlike_twin(self, name: str) -> None:
        """For a page that shows facts of the machine. The twin only says where the key is."""
        self.twin.quick.grabWindow()
        before = self.screenshot()
        point = touch.centre(touch.find_item(self.twin.quick, name))
        move = ["mousemove", "--window", self._id, str(point.x()), str(point.y())]
        subprocess.run(["xdotool", *move, "click", "1"], env=self._environment, check=True)
        wait_for(f"the click on {name} to show", lambda: self.screenshot() != before)
        time.sleep(0.5)  # Two clicks any closer count as a double tap.


@contextlib.contextmanager
def opened(
    environment: dict[str, str], command: list[str | Path], twin: App, latest: Path
) -> Iterator[WineWindow]:
    """At the end the program is killed, as by an empty battery: what it confirmed must be on disk."""
    # Python under Wine does not start if it inherits an output that is redirected to a file.
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(["wine", *command], env=environment, **nowhere) as program:
        try:
            window = WineWindow(environment, twin, latest)
            with contextlib.closing(window.twin):
                yield window
        finally:
            program.kill()
