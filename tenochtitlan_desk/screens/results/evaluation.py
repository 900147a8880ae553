"""After the game: counted against expected, the balance, and the exports."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import closing, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.rules.evaluation.audit import Audit, Comparison
from tenochtitlan_desk.rules.result import is_provisional
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.frame.working import Working
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.screens.parts.trade_text import colour_names
from tenochtitlan_desk.wording import clock_text, colour_name, tr


class _Count(Struct, frozen=True):
    text: str
    detail: str
    tone: str


class _Gutter(Struct, frozen=True):
    swatch: Swatch
    stock: _Count
    till: _Count
    empty: str


class _View(Struct, frozen=True):
    gutters: list[_Gutter]
    balance: list[list[str]]
    balance_note: str
    roofs: str


class EvaluationPage(Page):
    def title(self) -> str:
        return tr("Evaluation")

    def view(self) -> _View:
        state, audit = self.desk.game, closing.current_audit(self.desk)
        balance = figures.balance(state, audit)
        return _View(
            gutters=[
                _Gutter(
                    swatch=swatch(state.rules, colour),
                    stock=_count(gutter.stock),
                    till=_till(state.rules, audit, colour),
                    empty=_empty(audit, colour),
                )
                for colour, gutter in audit.gutters.items()
            ],
            balance=[balance.headings, *([figures.cell_text(cell) for cell in row] for row in balance.rows)],
            balance_note=figures.balance_note(audit),
            roofs=figures.roofs_text(audit),
        )

    @action
    def count_gutter(self, colour: Colour) -> None:
        title = tr(
            "Stones in the gutter {name}, with the tub", name=colour_name(self.desk.game.rules, colour)
        )
        self.shell.ask(number_keypad(title, lambda n: closing.count_gutter(self.desk, colour, n)))

    @action
    def count_till(self, colour: Colour) -> None:
        box = _box_of(closing.current_audit(self.desk), colour)
        title = tr("Gold in the till {name}, with the change", name=colour_names(self.desk.game.rules, box))
        self.shell.ask(number_keypad(title, lambda n: trading.count_till(self.desk, box[0], n, box[1:])))

    @action
    def save(self, ending: Literal[".csv", ".xlsx", ".pdf"]) -> None:
        _ask_folder(self.shell, self.desk, ending, certificates=False)

    @action
    def save_certificates(self) -> None:
        save_certificates(self.shell, self.desk)


def save_certificates(shell: Shell, desk: Desk, saved: Callable[[Path], None] | None = None) -> None:
    state, ask = desk.game, partial(_ask_folder, shell, desk, ".pdf", saved, certificates=True)
    if is_provisional(state):
        text = tr("A final count is missing or in doubt, so every page is marked as provisional.")
        shell.confirm(tr("Save the certificates already?"), text, tr("Save certificates (PDF)"), ask)
    else:
        ask()


def _ask_folder(
    shell: Shell, desk: Desk, ending: str, saved: Callable[[Path], None] | None = None, *, certificates: bool
) -> None:
    def write(folder: Path) -> None:
        stem = f"Tenochtitlan {tr('Certificates')}" if certificates else "Tenochtitlan"
        path = _free_name(folder, stem, ending)
        work = shell.host.printer.export(desk, path, certificates=certificates)

        def done(_: None) -> None:
            shell.tell(tr("Saved: {path}", path=path))
            if saved:
                saved(folder)

        shell.ask(Working(shell, path.name, work, done))

    shell.ask(FileChooser(shell, tr("Where to save it?"), write))


def _box_of(audit: Audit, colour: Colour) -> tuple[Colour, ...]:
    return next(box for box in audit.tills if colour in box)


def _till(rules: Rules, audit: Audit, colour: Colour) -> _Count:
    if (box := _box_of(audit, colour))[0] == colour:
        return _count(audit.tills[box])
    return _Count(tr("One till with {name}", name=colour_name(rules, box[0])), "", "plain")


def _count(check: Comparison) -> _Count:
    if check.expected is None:
        text = tr("Enter the count") if check.counted is None else tr("counted: {n}", n=check.counted)
        return _Count(text, tr("expected {expected}", expected="–"), "plain")
    if check.difference is None:
        return _Count(tr("Enter the count"), tr("expected {expected}", expected=check.expected), "plain")
    detail = tr("counted {counted} · expected {expected}", counted=check.counted, expected=check.expected)
    if check.difference == 0:
        return _Count(tr("It adds up"), detail, "good")
    if check.difference < 0:
        return _Count(tr("{n} too few", n=-check.difference), detail, "warning")
    return _Count(tr("{n} too many", n=check.difference), detail, "warning")


def _empty(audit: Audit, colour: Colour) -> str:
    if (empty_ms := audit.gutters[colour].empty_ms) is None:
        return "–"
    if not (share := audit.empty_share(colour)):
        return tr("never empty")
    time, percent = clock_text(empty_ms), figures.number_text(round(100 * share, 1))
    return f"{time} min · {percent} %"


def _free_name(folder: Path, stem: str, ending: str) -> Path:
    """Nobody typed this name, so it must not replace a file."""
    names = (f"{stem} {date.today()}{f' ({n})' if n > 1 else ''}{ending}" for n in count(1))
    return next(path for name in names if not (path := folder / name).exists())
