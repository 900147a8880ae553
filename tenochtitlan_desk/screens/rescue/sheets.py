"""Paper sheets: choose a file, see what it will do, book it; withdraw or restore what was booked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.rules.record import by_order
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.sheet_rows import Sheet
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.frame.working import Working
from tenochtitlan_desk.screens.rescue.sheets_preview import OpenSheet, PreviewView, sheet_or_problem
from tenochtitlan_desk.wording import tr, trn

_ENDINGS = (".csv", ".xlsx", ".ods", ".txt", ".tsv", ".xls", ".xlsm", ".xlsb", ".numbers")


class _Import(Struct, frozen=True):
    digest: str
    name: str
    detail: str
    withdrawn: bool


class _View(Struct, frozen=True):
    imports: list[_Import]
    preview: PreviewView | None


class SheetsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._open: OpenSheet | None = None
        self._forget_typed: Callable[[], None] | None = None

    def show_typed(self, sheet: Sheet, booked: Callable[[], None]) -> None:
        """For a sheet that was typed into the app. Reading it again leads back there."""
        self._open, self._forget_typed = (
            OpenSheet(self.desk, Path(sheet.name.replace("/", " ")), sheet),
            booked,
        )

    def title(self) -> str:
        return tr("Paper sheets")

    def view(self) -> _View:
        known, imports = self.desk.game.sheets, []
        for copy in sorted(known.first.values(), key=by_order, reverse=True):
            sheet = copy.event
            if withdrawn := known.is_withdrawn(sheet.hash):
                detail = tr("Withdrawn: counts for nothing")
            else:
                detail = trn("{n} row booked.", "{n} rows booked.", sheet.rows)
            imports.append(_Import(digest=sheet.hash, name=sheet.name, detail=detail, withdrawn=withdrawn))
        return _View(imports, self._open.view() if self._open else None)

    def _read(self, path: Path) -> None:
        def show(read: Sheet | str) -> None:
            self._open = OpenSheet(self.desk, path, read)

        self.shell.ask(
            Working(self.shell, path.name, partial(sheet_or_problem, path, self.desk.game.rules), show)
        )

    @action
    def choose_file(self) -> None:
        self.shell.ask(FileChooser(self.shell, tr("Which sheet?"), self._read, _ENDINGS))

    @action
    def read_again(self) -> None:
        if self._forget_typed:
            self.shell.back()
        elif self._open:
            self._read(self._open.path)

    @action
    def move(self, colour: Colour, steps: int) -> None:
        if self._open:
            self._open.move(colour, steps)

    @action
    def settle(self, choice: sheets.Choice) -> None:
        if self._open:
            self._open.settle(choice)

    @action
    def discard(self) -> None:
        self._open = None
        if self._forget_typed:
            self.shell.back()

    @action
    def book(self) -> None:
        if self._open and self._open.sheet:
            sheets.book(self.desk, self._open.sheet, self._open.shifts, self._open.choice)
            if self._forget_typed:
                self._forget_typed()
            self.discard()
            self.shell.tell(tr("The sheet is booked."))

    @action
    def withdraw(self, digest: str) -> None:
        self.shell.confirm(
            tr("Withdraw {name}?", name=self.desk.game.sheets.first[digest].event.name),
            tr("None of its rows will count. You can then book a corrected sheet, or restore this one."),
            tr("Withdraw sheet"),
            lambda: sheets.withdraw(self.desk, digest),
            danger=True,
        )

    @action
    def restore(self, digest: str) -> None:
        self.shell.confirm(
            tr("Restore {name}?", name=self.desk.game.sheets.first[digest].event.name),
            tr("If you have booked a corrected sheet for it, withdraw that one, or the rows count twice."),
            tr("Restore sheet"),
            lambda: sheets.restore(self.desk, digest),
        )
