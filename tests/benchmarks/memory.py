"""A laptop that has kept many games: the most memory that a run of the app takes, beside what it holds at rest."""

import subprocess
import sys

from tenochtitlan_desk.desk.desk import Desk
from tests.benchmarks import journals
from tests.benchmarks.floors import Result
from tests.support.device_process import ROOT

# The real command. After the start it does everything that goes through all games, and closes.
RUN = """
import os, pathlib, sys, psutil
os.environ["QT_QPA_PLATFORM"] = "offscreen"
from PySide6.QtCore import QCoreApplication, QTimer
from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.copies import backups, transfer
from tenochtitlan_desk.gui.window import Window
def work(app):
    app.backups.wait()
    print(psutil.Process().memory_info().rss, file=sys.__stdout__)
    for _ in range(6):  # The sixth backup makes the first one go.
        trading.book_trade(app.desk, "blue", "sell", 1)
        backups.back_up(app.desk, "periodic")
    for _ in range(2):
        path = transfer.write_stick(app.desk, pathlib.Path(sys.argv[2]), "laptop")
    transfer.Arrival(app.desk, [transfer.read_file(app.desk, path)]).merge()
    QCoreApplication.exit()
def show(window):
    window.quick.show()
    QTimer.singleShot(5000, lambda: work(window.shell.app))
Window.show = show
main(["--data", sys.argv[1], "--role", "master", "--no-discovery", "--listen", "127.0.0.1:0"])
print(int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024)
"""


def run(folder, games=50, entries=5_000):
    with Desk.open(folder / "data") as desk:
        for _ in range(games):
            journals.fill(desk, entries)
    said = subprocess.check_output(
        [sys.executable, "-c", RUN, folder / "data", folder], cwd=ROOT, timeout=600
    )
    at_rest, peak = (int(figure) / 2**20 for figure in said.split())
    yield Result(
        f"Peak memory with {games} games of {entries:,} entries / at rest", peak, "MiB", 1.5, at_rest
    )
