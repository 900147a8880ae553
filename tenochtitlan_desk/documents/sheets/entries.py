"""Which rows of a table are entries, with what their typist left out or marked as repeated filled in.

Börse  Aktion  Steine
Blau   Kauf    2
       "       3        an entry: Blau, Kauf, 3
Weiß                    passed over, but it names the colour of the next row
       Verkauf 1
Summe          6        passed over
"""

import re
from collections.abc import Mapping
from itertools import pairwise

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.headings import is_heading
from tenochtitlan_desk.documents.sheets.rows import Remarks, Row
from tenochtitlan_desk.documents.sheets.sheet_words import Column
from tenochtitlan_desk.documents.sheets.tables import Table
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour

MOST_ROWS = 100_000
_FREE_TEXT = ("note", "game")


def entries(table: Table, colours: Mapping[str, Colour], remarks: Remarks, file: str) -> list[Row]:
    columns = table.columns
    lines = [Row(line, columns) for line in table.lines]
    titles = [Row(line, columns) for line in table.titles()]
    printed = {cell for title in titles for cell in title.line.cells if " " in cell}
    heads = {row.number for row in lines if not row.names_deed() and _is_page_head(row, printed, colours)}
    rows = [row for row in lines if row.number not in heads and not columns.is_repeated_by(row.line)]
    last = next((row for row in reversed(rows) if not row.is_unused() and not row.is_labelled_total()), None)
    reader = _Reader(rows, colours, remarks)
    totals_title = None
    for title in titles:
        reader.notice_colours(title)
    reader.begin_page()
    for row in lines:
        if columns.is_repeated_by(row.line):
            reader.notice_colours(row)
            reader.begin_page()
        elif row.number in heads:
            reader.notice_colours(row)
            remarks.add("no_entry", row.number)
        elif row.names_deed() and words.spelling(row.text(columns.owner)[:80]) in colours:
            reader.take(row, row is last)
        elif is_heading(row.line.cells):
            raise Refusal("sheet_second_table", file=file, row=row.number)
        elif row.is_labelled_total():
            reader.pass_totals(row)
            totals_title = (
                row if len(row.texts) == 1 and not any(map(words.whole_number, row.line.cells)) else None
            )
        elif row.is_unused():
            reader.pass_unused(row)
        else:
            reader.take(row, row is last)
        if totals_title and reader.found and reader.found[-1] is row:
            raise Refusal("sheet_second_table", file=file, row=totals_title.number)
        if len(reader.found) > MOST_ROWS:
            raise Refusal("sheet_too_long", file=file, most=MOST_ROWS)
    return reader.found


def _is_page_head(row: Row, printed: set[str], colours: Mapping[str, Colour]) -> bool:
    """Whether it holds only a form's title, its colour in another column, or what stood above the first page."""
    cells = [cell for cell in row.line.cells if cell]
    return (
        bool(cells)
        and words.spelling(row.text(row.columns.owner)[:80]) not in colours
        and all(c in printed or words.is_page_title(c) or words.after_page_title(c) in colours for c in cells)
    )


def _left_out(rows: list[Row]) -> set[Column]:
    """The columns in which an empty cell means "as above". Who elsewhere writes a value twice has forgotten one."""
    if all(row.columns.owner in row.texts for row in rows):
        return set()
    owner, what = rows[0].columns.owner, rows[0].columns.what
    used = [row for row in rows if not row.is_labelled_total()]
    owners, deeds = ([words.spelling(row.text(column)[:80]) for row in used] for column in (owner, what))
    owner_twice = any(one and one == other for one, other in pairwise(owners))
    deed_twice = any(
        one and one == other and not new
        for (one, other), new in zip(pairwise(deeds), owners[1:], strict=True)
    )
    if not owner_twice:
        return {owner} if deed_twice else {owner, what}
    return {owner} if len({name for name in owners if name and not words.is_ditto(name)}) == 1 else set()


class _Reader:
    def __init__(self, rows: list[Row], colours: Mapping[str, Colour], remarks: Remarks) -> None:
        self.found: list[Row] = []
        self._colours, self._remarks = colours, remarks
        self._left_out = _left_out(rows)
        self._above: dict[Column, str] = {}
        self._names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, colours))})(?!\w)")
        self._page_of: dict[Column, str] = {}
        """The colour that stands in a cell of its own since the last entry, as at the top of a form."""
        self._after_totals = self._deed_left_out = False
        self._sums: dict[Column, list[int]] = {"stones": [0, 0], "gold": [0, 0], "floors": [0, 0]}
        """Of the entries so far: all added up, and purchases less sales."""
        self._summed = 0

    def notice_colours(self, row: Row) -> None:
        """Of a line that is no entry. Filling down ends there if it names another colour."""
        owner, cells = row.columns.owner, [words.spelling(cell[:200]) for cell in row.line.cells if cell]
        above = self._colours.get(words.spelling(self._above.get(owner, "")[:80]))
        if named := [name for cell in cells for name in self._names.findall(cell)]:
            meant = {self._colours[name] for name in named}
            self._above = self._above if meant == {above} else {}
            alone = len(meant) == 1 and named[0] in map(words.after_page_title, cells) and not row.line.hidden
            self._page_of = {owner: named[0]} if alone else {}

    def begin_page(self) -> None:
        if self._page_of:
            self._above, self._after_totals = self._page_of, False

    def pass_totals(self, row: Row) -> None:
        self.notice_colours(row)
        self._remarks.add("totals", row.number)
        self._after_totals = True

    def pass_unused(self, row: Row) -> None:
        self.notice_colours(row)
        owner, text = row.columns.owner, row.text(row.columns.owner)
        if text.strip("0") and not (words.is_page_title(text) or words.is_ditto(text) or text[0] == "#"):
            row.colour(owner, self._colours)
            if not row.line.hidden:
                self._above, self._after_totals = {owner: text}, False
        if row.texts or any(place or not cell.isdigit() for place, cell in row.beside().items()):
            self._remarks.add("no_entry", row.number)

    def take(self, row: Row, is_last: bool) -> None:
        columns = row.columns
        self._unmerge(row)
        if row.texts.keys() <= {"stones", "gold", "floors", "roof", "note"}:
            if self._is_sum(row):
                # Where actions are left out, a lone number that equals the sum may as well be an entry.
                lone = len(row.texts.keys() & self._sums.keys()) < 2 and columns.what in self._left_out
                if columns.size in row.texts and (len(self.found) < 2 or lone):
                    raise Refusal("sheet_total_or_entry", row=row.number)
                self.pass_totals(row)
                return
            if is_last and self.found and not self._deed_left_out:
                raise Refusal("sheet_total_or_entry", row=row.number)
        for column, text in row.texts.items():
            if (
                column not in _FREE_TEXT
                and words.is_ditto(text)
                and words.spelling(text) not in self._colours
            ):
                if column not in self._above and not self.found:
                    raise row.wrong(column, "sheet_ditto_first")
                self._repeat(row, column)
        if columns.owner not in row.texts and (not self._after_totals or "minute" in row.texts):
            if columns.owner in self._left_out:
                self._repeat(row, columns.owner)
            counted = words.ACTIONS.get(words.spelling(self._above.get("action", "")[:80])) == "count"
            if columns.what not in row.texts and not counted and columns.what in self._left_out:
                self._repeat(row, columns.what)
                self._deed_left_out = True
        self._above, self._after_totals, self._page_of = row.texts, False, {}
        self.found.append(row)

    def _repeat(self, row: Row, column: Column) -> None:
        row.texts[column] = self._above.get(column, "")
        self._remarks.add("repeated", row.number)

    def _unmerge(self, row: Row) -> None:
        """An empty minute already means the one above, and a note is kept once."""
        for column, place in row.columns.places.items() if row.line.marks else ():
            if row.line.marks.get(place) != "merged" or column not in row.texts:
                continue
            if column in ("stones", "gold"):
                raise row.wrong(column, "sheet_merged_number")
            if column in ("minute", "note"):
                del row.texts[column]
            else:
                self._remarks.add("repeated", row.number)

    def _is_sum(self, row: Row) -> bool:
        for entry in self.found[self._summed :]:
            action = words.ACTIONS.get(words.spelling(entry.text("action")[:80]))
            for column, sums in self._sums.items():
                number = words.whole_number(entry.text(column)[:80], column) or 0
                sums[0] += number
                sums[1] += {"buy": number, "sell": -number}.get(action or "", 0)
        self._summed = len(self.found)
        given = {column: row.text(column)[:80].lstrip("-−") for column in self._sums if column in row.texts}
        return bool(given and self.found) and all(
            words.whole_number(text, column) in [abs(total) for total in self._sums[column]]
            for column, text in given.items()
        )
