"""The automatic backups. Restoring one adds what is missing."""

from functools import partial
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.copies.transfer import Arrival, read_file
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import Reason, backup_folder, backups_in
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.copies.arrival_text import entries_text, news_text, written_at
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games.earlier_game import EarlierGamePage
from tenochtitlan_desk.wording import game_name, tr, trn


class _Row(Struct, frozen=True):
    path: str
    reason: str
    detail: str


class _View(Struct, frozen=True):
    rows: list[_Row]
    folder: str
    failed: bool


def _reasons() -> dict[Reason, str]:
    return {
        "start": tr("When the program started"),
        "periodic": tr("Along the way"),
        "merge": tr("Before taking bookings over"),
        "import": tr("Before a paper sheet"),
        "join": tr("Before joining games"),
        "restore": tr("Before restoring"),
        "end": tr("At the end of the game"),
        "close": tr("When the program closed"),
    }


class BackupsPage(Page):
    needs_game = False
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._details: dict[Path, str] = {}

    def title(self) -> str:
        return tr("Backups")

    def view(self) -> _View:
        folder, reasons = self.app.folder, _reasons()
        rows = [_Row(str(b.path), reasons[b.reason], self._detail(b.path)) for b in backups_in(folder)]
        return _View(rows, str(backup_folder(folder)), self.app.backups.failed)

    def _detail(self, path: Path) -> str:
        if path not in self._details:
            try:
                header = files.peek(path)
            except Refusal:
                return tr("cannot be read")
            entries = trn("{n} entry", "{n} entries", header.entries)
            self._details[path] = f"{written_at(header.label.wall_ms)} · {entries}"
        return self._details[path]

    @action
    def preview(self, path: str) -> None:
        arrival = Arrival(self.desk, [read_file(self.desk, Path(path))])
        options = []
        if arrival.new:
            options = [Option(tr("Restore"), partial(self._restore, arrival, None))] + [
                Option(
                    tr("Restore and look at “{game}”", game=game_name(g)),
                    partial(self._restore, arrival, g),
                    "plain",
                )
                for g in arrival.others
            ]
        self.shell.ask(Choice(tr("What this backup adds"), news_text(arrival), options))

    def _restore(self, arrival: Arrival, look_at: Game | None) -> None:
        added = arrival.merge(reason="restore")
        if look_at:
            self.shell.show(EarlierGamePage(self.shell, look_at.id))
        self.shell.tell(tr("Taken in: {entries}.", entries=entries_text(added)))
