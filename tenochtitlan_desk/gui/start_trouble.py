"""The window that says why the data folder cannot be opened."""

from pathlib import Path

from PySide6.QtCore import QEventLoop
from shiboken6 import delete

from tenochtitlan_desk.gui.adapter import adapt
from tenochtitlan_desk.gui.window import load_window
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.start_trouble import StartTrouble


def ask_about(refusal: Refusal, folder: Path) -> bool:
    """Whether the trouble was cured, so that opening is worth another try."""
    loop = QEventLoop()
    trouble = adapt(StartTrouble(refusal, folder, loop.exit))
    engine, window = load_window("StartTrouble.qml", vm=trouble)
    window.show()
    cured = loop.exec() == 1
    delete(engine)
    return cured
