"""A stand on a screen at 125 and at 150 %, beside one on the same physical pixels at 100 %."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from tenochtitlan_desk.gui.qt_setup import start_qt
from tests.benchmarks.floors import SIZE, Result, idle
from tests.benchmarks.taps import Stand
from tests.support.device_process import ROOT

PERCENTS = (100, 125, 150)


def run(folder):
    """Qt takes its screens at the start, so this needs a process of its own."""
    screens = [
        {"x": place * SIZE[0], "width": SIZE[0], "height": SIZE[1], "logicalDpi": 96 * percent // 100}
        for place, percent in enumerate(PERCENTS)
    ]
    (folder / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(ROOT),
    }
    said = subprocess.check_output([sys.executable, "-m", __name__], cwd=folder, env=environment, text=True)
    yield from said.splitlines()


def _stray_pixels(window):
    """How many differ between what the partial updates have left and the same window painted anew."""
    left = window.screen().grabWindow(window.winId()).toImage()
    window.hide()
    window.show()
    idle(200)
    anew = window.screen().grabWindow(window.winId()).toImage()
    assert left.size().toTuple() == anew.size().toTuple() == SIZE
    return sum(a != b for a, b in zip(left.constBits().cast("I"), anew.constBits().cast("I"), strict=True))


def _measure(taps=201):
    with ExitStack() as stack:
        stands = [
            stack.enter_context(closing(Stand(Path(str(percent)), 500, screen=screen)))
            for percent, screen in zip(PERCENTS, start_qt().screens(), strict=True)
        ]
        rounds = [[stand.trade() for stand in stands] for _ in range(taps)]
        plain, *scaled = map(median, zip(*rounds, strict=True))
        idle(1000)  # The header follows a trade with the next tick.
        for percent, took, stand in zip(PERCENTS[1:], scaled, stands[1:], strict=True):
            yield Result(f"Tap to frame at {percent} % / at 100 %", took, "ms", 1.2, plain)
            yield Result(f"Pixels left wrong at {percent} %", _stray_pixels(stand.window.quick), "", 0)


if __name__ == "__main__":
    print(*_measure(), sep="\n")
