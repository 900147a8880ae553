"""The least that the same work can cost, and how a result is put beside it."""

import sqlite3
from dataclasses import dataclass

from PySide6.QtCore import QEventLoop, QTimer

SIZE = (1366, 768)
ROW = b"x" * 300


def idle(millis):
    loop = QEventLoop()
    QTimer.singleShot(millis, loop.quit)
    loop.exec()


def raw_database(path):
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (row)")
    return database


@dataclass
class Result:
    """`target` limits the ratio to `beside`, or with nothing beside it the figure itself."""

    work: str
    figure: float
    unit: str
    target: float | None = None
    beside: float | None = None
    at_least: bool = False

    def __str__(self):
        judged = self.figure if self.beside is None else self.figure / self.beside
        line = f"{self.work:<58} {self.figure:>10,.2f} {self.unit:<4}"
        line += " " * 30 if self.beside is None else f" beside {self.beside:>9,.2f} = {judged:>6.2f} x   "
        if self.target is None:
            return line
        met = judged >= self.target if self.at_least else judged <= self.target
        return f"{line}target {self.target:g}: {'met' if met else 'MISSED'}"
