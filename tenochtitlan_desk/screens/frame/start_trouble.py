"""Says why the data folder cannot be opened, and offers the way on where there is one."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.screen import Screen, action
from tenochtitlan_desk.wording import explain


class _View(Struct, frozen=True):
    text: str
    curable: bool


class StartTrouble(Screen):
    def __init__(self, refusal: Refusal, folder: Path, finish: Callable[[int], None]) -> None:
        self._refusal, self._folder, self._finish = refusal, folder, finish

    def view(self) -> _View:
        return _View(explain(self._refusal), self._refusal.code in recovery.CURABLE)

    @action
    def cure(self) -> None:
        try:
            recovery.start_afresh(self._folder)
        except Refusal as refusal:
            self._refusal = refusal
        else:
            self._finish(1)

    @action
    def give_up(self) -> None:
        self._finish(0)
