"""The window that says why the data folder cannot be opened, and offers the way on where there is one."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QEventLoop, Slot
from shiboken6 import delete

from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.gui.view_model import ViewModel
from tenochtitlan_desk.gui.window import load_window
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import explain


class _View(Struct, frozen=True):
    text: str
    curable: bool


class _Trouble(ViewModel):
    def __init__(self, refusal: Refusal, folder: Path, finish: Callable[[int], None]) -> None:
        super().__init__()
        self._refusal, self._folder, self._finish = refusal, folder, finish
        self.refresh()

    def view(self) -> _View:
        return _View(explain(self._refusal), self._refusal.code in recovery.CURABLE)

    @Slot()
    def cure(self) -> None:
        try:
            recovery.start_afresh(self._folder)
        except Refusal as refusal:
            self._refusal = refusal
            self.refresh()
        else:
            self._finish(1)

    @Slot()
    def give_up(self) -> None:
        self._finish(0)


def ask_about(refusal: Refusal, folder: Path) -> bool:
    """Whether the trouble was cured, so that opening is worth another try."""
    loop = QEventLoop()
    trouble = _Trouble(refusal, folder, loop.exit)
    engine, window = load_window("StartTrouble.qml", vm=trouble)
    window.show()
    cured = loop.exec() == 1
    delete(engine)
    return cured
