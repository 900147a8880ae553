"""Typing a paper trade sheet straight into the app: a number, then what it is."""

from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import typed_sheets
from tenochtitlan_desk.desk.sheets import PricedRow
from tenochtitlan_desk.rules.ladder import total_of
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.sheets.rows import Action, Sheet, TradeRow
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option, number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import last_line_text
from tenochtitlan_desk.screens.sheets.sheets import SheetsPage, ask_where_from, waiting_lists
from tenochtitlan_desk.wording import colour_name, gold_text, side_name, stones_text, tr, trn

_LONGEST = 5


class _Row(Struct, frozen=True):
    place: int
    text: str
    odd: bool


class _View(Struct, frozen=True):
    """`rows` has the newest first."""

    typed: str
    rows: list[_Row]
    finish: str
    hint: str


def _row(priced: PricedRow) -> _Row:
    row, ladder = priced.row, total_of(priced.lines)
    overdrawn = row.action == "buy" and row.stones > priced.stock_before
    if row.action == "count":
        parts = [tr("Gutter counted: {stones}", stones=stones_text(row.stones))]
    else:
        parts = [
            f"{side_name(row.action)} {row.stones}: {gold_text(priced.gold)}",
            tr("ladder: {n}", n=ladder) if priced.gold != ladder else "",
            tr("only {n} were there", n=max(priced.stock_before, 0)) if overdrawn else "",
        ]
    minute = "" if row.game_ms is None else tr("Min. {time}", time=row.game_ms // MINUTE_MS)
    text = " · ".join(filter(None, [*parts, minute]))
    return _Row(place=row.place, text=f"{row.place}.  {text}", odd=overdrawn or priced.gold != ladder)


class TypedSheetPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._typed = ""
        self._known_lists: dict[Colour, dict[str, int]] = {}

    @property
    def _lists(self) -> dict[str, int]:
        """As they stood when the typing began: a phone may come back, wholly or in part, while its list is typed."""
        before = self._known_lists.get(self.colour(), {}) if self._rows else {}
        lists = self._known_lists[self.colour()] = waiting_lists(self.app, self.colour()) | before
        return lists

    def colour(self) -> Colour:
        return self.app.profile.colour

    def title(self) -> str:
        return tr("Typed sheet {name}", name=colour_name(self.desk.game.rules, self.colour()))

    def view(self) -> _View:
        lists = self._lists
        priced = typed_sheets.priced(self.desk, self.colour(), next(iter(lists), ""))
        rows = [_row(one) for one in reversed(priced)]
        finish = trn("Check and book {n} row", "Check and book {n} rows", len(rows)) if rows else ""
        hint = "\n".join(last_line_text(self.app, one, after) for one, after in lists.items())
        return _View(typed=self._typed, rows=rows, finish=finish, hint=hint)

    @property
    def _rows(self) -> list[TradeRow]:
        return typed_sheets.rows(self.desk, self.colour())

    def _change(self, place: int, **changes: object) -> None:
        rows = [replace(row, **changes) if row.place == place else row for row in self._rows]
        typed_sheets.keep(self.desk, self.colour(), rows)

    @action
    def press(self, digit: Index) -> None:
        self._typed = f"{self._typed}{digit}"[:_LONGEST]

    @action
    def erase(self) -> None:
        self._typed = self._typed[:-1]

    @action
    def add(self, what: Action) -> None:
        if self._typed:
            row = TradeRow(place=0, colour=self.colour(), action=what, stones=int(self._typed))
            typed_sheets.keep(self.desk, self.colour(), [*self._rows, row])
            self._typed = ""

    @action
    def amend(self, what: Literal["gold", "minute"]) -> None:
        """The number is the last row's gold, where the paper differs from the ladder, or its minute."""
        if self._typed and (rows := self._rows):
            if what == "minute":
                self._change(len(rows), game_ms=int(self._typed) * MINUTE_MS)
            elif rows[-1].action != "count":
                self._change(len(rows), gold=int(self._typed))
            self._typed = ""

    @action
    def correct(self, place: Index) -> None:
        rows, keep = self._rows, partial(typed_sheets.keep, self.desk, self.colour())
        row = rows[place - 1]

        def ask_stones() -> None:
            done = partial(self._set_stones, place)
            self.shell.ask(number_keypad(tr("How many stones?"), done, initial=row.stones))

        options = [Option(tr("Change the stones"), ask_stones, "plain")]
        if row.action != "count":
            other: Literal["buy", "sell"] = "sell" if row.action == "buy" else "buy"
            options.append(
                Option(f"→ {side_name(other)}", partial(self._change, place, action=other), "plain")
            )
        options.append(
            Option(tr("Delete the row"), partial(keep, rows[: place - 1] + rows[place:]), "danger")
        )
        self.shell.ask(Choice(tr("Row {n}", n=place), "", options))

    def _set_stones(self, place: int, stones: int) -> None:
        self._change(place, stones=stones)

    @action
    def finish(self) -> None:
        def check(sheet: Sheet) -> None:
            page = SheetsPage(self.shell)
            page.show_typed(sheet, partial(typed_sheets.keep, self.desk, self.colour(), []))
            self.shell.show(page)

        if rows := self._rows:
            ask_where_from(self.shell, Sheet(name=self.title(), trades=tuple(rows)), self._lists, check)
