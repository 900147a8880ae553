"""Picks the tables that a file is about, and makes sure that no row of a sheet stands anywhere else."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

from tenochtitlan_desk.documents.files import read_bytes
from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.csv_text import csv_tab
from tenochtitlan_desk.documents.sheets.grid import Line, Tab
from tenochtitlan_desk.documents.sheets.headings import Columns, find_heading, is_heading
from tenochtitlan_desk.documents.sheets.rows import Remarks, Row
from tenochtitlan_desk.documents.sheets.workbook import read_tabs
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour

MOST_BYTES = 30_000_000
_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Table(NamedTuple):
    tab: Tab
    columns: Columns
    lines: list[Line]
    """Those below the heading."""

    def titles(self) -> list[Line]:
        return self.tab.lines[: -len(self.lines) - 1]

    def has_entries(self) -> bool:
        """A template has none, although colours, running numbers and formulas may be filled in."""
        rows = (Row(line, self.columns) for line in self.lines if not self.columns.is_repeated_by(line))
        return any(not row.is_unused() and not row.is_labelled_total() for row in rows)

    def is_for_show(self) -> bool:
        """Sums and examples may look like entries. The tab's name or the rows themselves say what they are."""
        real = self._replace(lines=[line for line in self.lines if not _is_example(line)])
        return words.names_spare_tab(self.tab.name) or not real.has_entries()


def read_tables(path: Path, colours: Mapping[str, Colour], remarks: Remarks) -> list[Table]:
    """At least one, and one a tab."""
    name = path.name
    tabs = _tabs(path)
    tables = [table for tab in tabs if (table := _table(tab, name))]
    chosen = _chosen([table for table in tables if not table.tab.hidden])
    if not any(table.has_entries() for table in chosen):
        for other in tables:
            if other.tab.hidden and other.columns.complete and other.has_entries():
                raise Refusal("sheet_tab_hidden", file=name, tab=other.tab.name[:40])
    if not chosen:
        raise Refusal("sheet_no_heading", file=name)
    if len(chosen) > len(COLOURS) or len({table.columns.of_trades for table in chosen}) > 1:
        raise several_tabs(chosen, name)
    for tab in tabs:
        if all(tab is not table.tab for table in chosen) and tab.lines:
            if not tab.hidden and not words.names_spare_tab(tab.name):
                _check_spare(tab, chosen[0].columns, colours, name)
            remarks.add("hidden_tab" if tab.hidden else "spare_tab", tab.name[:40])
    return chosen


def several_tabs(tables: list[Table], file: str) -> Refusal:
    return Refusal("sheet_several_tabs", file=file, tabs=", ".join(t.tab.name[:40] for t in tables[:10]))


def _tabs(path: Path) -> list[Tab]:
    if path.suffix.lower() == ".numbers" and path.is_dir():
        raise Refusal("sheet_numbers", file=path.name)
    content = read_bytes(path, MOST_BYTES)
    if content.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Refusal("sheet_old_or_locked", file=path.name)
    return read_tabs(content, path.name) if content.startswith(_ZIP) else [csv_tab(content, path.name)]


def _table(tab: Tab, file: str) -> Table | None:
    if (heading := find_heading(tab.lines)) is None:
        return None
    return Table(tab, Columns(heading, file), [line for line in tab.lines if line.number > heading.number])


def _chosen(tables: list[Table]) -> list[Table]:
    """Failing a filled sheet, the table whose fault is most worth naming."""
    filled = [table for table in tables if table.columns.complete and table.has_entries()]
    # A tab that lacks only one of the sheet's columns belongs to it, and its check will say what is missing.
    wide = [set(table.columns.places) for table in filled if len(table.columns.places) > 4]
    for table in tables:
        like = any(len(named ^ table.columns.places.keys()) == 1 for named in wide[: len(COLOURS)])
        filled += [table] if like and not table.columns.complete and table.has_entries() else []
    if len(filled) > 1:
        filled = [table for table in filled if not table.is_for_show()] or filled
    return filled or nlargest(1, tables, key=lambda t: (is_heading(t.columns.heading.cells), t.has_entries()))


def _check_spare(tab: Tab, columns: Columns, colours: Mapping[str, Colour], file: str) -> None:
    for line in tab.lines:
        if (_is_entry(line.cells, colours) or _fits(line, columns)) and not _is_example(line):
            raise Refusal("sheet_rows_on_tab", file=file, tab=tab.name[:40], row=line.number)


def check_around(table: Table, colours: Mapping[str, Colour], remarks: Remarks, file: str) -> None:
    """Above the heading, and beside the table's own columns."""
    columns = table.columns
    for line in table.titles():
        entry = _is_entry(line.cells, colours) or _fits(line, columns)
        if entry and not line.hidden and not _is_example(line):
            raise Refusal("sheet_row_above_heading", file=file, row=line.number)
        remarks.add("title", line.number)
    other_kind = {"kind", "floors"} if columns.of_trades else {"action", "stones"}
    others = [place for place in columns.unread if words.column_of(columns.name(place)) in other_kind]
    for line in table.lines:
        beside = [cell for place, cell in enumerate(line.cells) if cell and place not in columns.own]
        if len(beside) < 2 or columns.is_repeated_by(line):
            continue
        of_other_kind = len(others) > 1 and all(line.at(place) for place in others)
        if of_other_kind or is_heading(beside) or _is_entry(beside, colours):
            raise Refusal("sheet_second_table", file=file, row=line.number)


def _is_example(line: Line) -> bool:
    return any(map(words.is_example, line.cells))


def _is_entry(cells: Sequence[str], colours: Mapping[str, Colour]) -> bool:
    """Whether the cells, in any order, hold a colour, an action or a kind of building, and a number."""
    if len(cells) < 3:
        return False
    spelt = [words.spelling(cell[:80]) for cell in cells if cell]
    return (
        any(word in words.ACTIONS or word in words.KINDS for word in spelt)
        and any(word in colours or words.usual_colour(word) for word in spelt)
        and any(words.whole_number(word, "stones") or words.whole_number(word, "floors") for word in spelt)
    )


def _fits(line: Line, columns: Columns) -> bool:
    """Whether the line would be an entry under the sheet's heading, with its colour left out."""
    row = Row(line, columns)
    return row.names_deed() and row.text(columns.size)[:1].isdigit() and not row.is_labelled_total()
