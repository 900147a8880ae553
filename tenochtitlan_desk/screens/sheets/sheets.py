"""Paper sheets: choose a file, see what it will do, book it; withdraw or restore what was booked."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.sync.state import REMOVED
from tenochtitlan_desk.rules.entry import by_order
from tenochtitlan_desk.rules.events import ListTypedIn
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.sheets.rows import Sheet, TypedList
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option, number_keypad
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.frame.working import Working
from tenochtitlan_desk.screens.parts.device_text import device_name
from tenochtitlan_desk.screens.sheets.sheets_preview import OpenSheet, PreviewView, sheet_or_problem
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
    from_file: bool


def waiting_lists(app: App, colour: Colour) -> dict[str, int]:
    """The phones that may hold trades of this gutter which cannot arrive, each with the last line that is here."""
    register, state = app.phones.register, app.desk.game
    gutter = state.gutters[colour]

    def last_line(device: str) -> int:
        typed = (one.up_to for one in state.sheets.lists_of(device) if one.colour == colour)
        return max([register.last_line(device), *typed])

    return {
        phone.id: last_line(phone.id)
        for phone in app.sync.state.devices
        if phone.phone
        and (not phone.in_reach or phone.role == REMOVED or phone.id in register.rejections)
        and (gutter.last_shift_of(phone.id) or (phone.role == "stand" and colour in phone.colours))
    }


def _ask_last_line(shell: Shell, done: Callable[[int], object]) -> None:
    shell.ask(number_keypad(tr("Which number has the last line of the list?"), done, longest=9))


def ask_to_close_list(shell: Shell, phone: str) -> None:
    """For lines that the master has rejected and the leader has entered by hand. The phone then lets them go."""
    _ask_last_line(shell, lambda up_to: shell.app.desk.write(ListTypedIn(phone, 0, up_to)))


def ask_where_from(
    shell: Shell, sheet: Sheet, lists: Mapping[str, int], then: Callable[[Sheet], None]
) -> None:
    """Hands the sheet on once the leader has said whether it is one of these `waiting_lists`, and up to which line."""
    app = shell.app

    def take_as_list(device: str, up_to: int) -> None:
        after = lists[device]
        if device in app.phones.register.rejections:  # Its list begins at a gap, which `after` does not tell.
            streams = app.phones.register.streams_of(device).values()
            counters = (entry.lamport for stream in streams for entry in stream.entries.values())
            after = max([after, *(counter for counter in counters if counter <= up_to)])
        if up_to - after < len(sheet.trades):
            raise Refusal("list_too_short", after=after, up_to=up_to, rows=len(sheet.trades))
        name = tr("List of {device}: {sheet}", device=device_name(app, device), sheet=sheet.name)
        then(replace(sheet, name=name, of_list=TypedList(device, after, up_to)))

    options = [
        Option(
            tr("From the list on {device}", device=device_name(app, one)),
            partial(_ask_last_line, shell, partial(take_as_list, one)),
            "plain",
        )
        for one in lists
    ]
    if options:
        options.append(Option(tr("From paper"), partial(then, sheet), "plain"))
        text = tr("A phone's list and a paper sheet are booked apart.")
        shell.ask(Choice(tr("Where are these rows from?"), text, options))
    else:
        then(sheet)


class SheetsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._open: OpenSheet | None = None
        self._forget_typed: Callable[[], None] | None = None

    def show_typed(self, sheet: Sheet, booked: Callable[[], None]) -> None:
        """For a sheet that was typed into the app. Cancelling leads back there."""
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
            elif known.has_arrived(copy.id):
                detail = tr("The phone's own bookings have arrived, and count in its place.")
            else:
                detail = trn("{n} row booked.", "{n} rows booked.", sheet.rows)
            imports.append(_Import(digest=sheet.hash, name=sheet.name, detail=detail, withdrawn=withdrawn))
        return _View(imports, self._open.view() if self._open else None, from_file=not self._forget_typed)

    def _read(self, path: Path) -> None:
        def show(read: Sheet | str) -> None:
            self._open = OpenSheet(self.desk, path, read)

        def ask(read: Sheet | str) -> None:
            if isinstance(read, str):
                show(read)
                return
            lists: dict[str, int] = {}
            for colour in dict.fromkeys(row.colour for row in read.trades):
                lists |= waiting_lists(self.app, colour)
            ask_where_from(self.shell, read, lists, show)

        self.shell.ask(
            Working(self.shell, path.name, partial(sheet_or_problem, path, self.desk.game.rules), ask)
        )

    @action
    def choose_file(self) -> None:
        self.shell.ask(FileChooser(self.shell, tr("Which sheet?"), self._read, _ENDINGS))

    @action
    def read_again(self) -> None:
        if self._open and not self._forget_typed:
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
