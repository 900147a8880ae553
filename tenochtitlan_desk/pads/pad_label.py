"""Renames a pad and its players, or puts it away."""

from msgspec import Struct

from tenochtitlan_desk.pads import commands
from tenochtitlan_desk.pads.fold import find_pad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr


class _View(Struct, frozen=True):
    fields: list[tuple[str, str]]
    """The pad's name and each player's: what is typed, and what stands there otherwise."""
    put_away: bool


class PadLabelPage(Page):
    needs_game = False

    def __init__(self, shell: Shell, pad: str) -> None:
        super().__init__(shell)
        self._pad = find_pad(self.desk.history, pad)
        self._typed = [self._pad.title, *self._pad.names]

    def title(self) -> str:
        return tr("Rename or put away")

    def view(self) -> _View:
        hints = [tr("Name of the pad"), *(tr("Player {n}", n=n) for n in range(1, len(self._typed)))]
        return _View(fields=list(zip(self._typed, hints, strict=True)), put_away=self._pad.put_away)

    @action
    def rename(self, field: Index, text: str) -> None:
        self._typed[field] = text

    @action
    def save(self, put_away: bool) -> None:
        commands.label_pad(self.desk, self._pad.id, self._typed[0], self._typed[1:], put_away=put_away)
        self.shell.back()
