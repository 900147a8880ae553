"""Picks the tables that a file is about, and makes sure that no row of a sheet stands anywhere else."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tenochtitlan_desk.documents.files import read_bytes
from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.archive import Archive
from tenochtitlan_desk.documents.sheets.csv_text import csv_tab
from tenochtitlan_desk.documents.sheets.grid import Allowance, Line, Tab
from tenochtitlan_desk.documents.sheets.ods import ods_tabs
from tenochtitlan_desk.documents.sheets.reading import Reading
from tenochtitlan_desk.documents.sheets.rows import Columns, Row, find_heading, is_heading, join_tick_columns
from tenochtitlan_desk.rules.refusal import Refusal

MOST_BYTES, _MOST_TABS = 30_000_000, 100
_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Table(NamedTuple):
    tab: Tab
    columns: Columns
    lines: list[Line]
    """Those below the heading."""

    def titles(self) -> list[Line]:
        return self.tab.lines[: -len(self.lines) - 1]

    def entry_rows(self) -> list[Row]:
        """A template has none, although colours, running numbers and formulas may be filled in."""
        rows = (Row(line, self.columns) for line in self.lines)
        return [row for row in rows if row.has_figures() and not row.is_labelled_total()]

    def is_for_show(self) -> bool:
        """Sums and examples may look like entries. The tab's name or the rows themselves say what they are."""
        return words.names_spare_tab(self.tab.name) or all(_is_example(row.line) for row in self.entry_rows())


def read_tables(path: Path, reading: Reading) -> list[Table]:
    """At least one, and one a tab."""
    tabs = _tabs(path)
    tables = [table for tab in tabs if (table := _table(tab, reading))]
    chosen = _chosen([table for table in tables if not table.tab.hidden])
    for other in (table for table in tables if table.tab.hidden and table.columns.complete):
        if other.entry_rows() and not any(table.entry_rows() for table in chosen):
            raise Refusal("sheet_tab_hidden", file=path.name, tab=other.tab.name[:40])
    if not chosen:
        raise Refusal("sheet_no_heading", file=path.name)
    if len(chosen) > _MOST_TABS or len({table.columns.of_trades for table in chosen}) > 1:
        raise Refusal("sheet_several_tabs", file=path.name, tabs=tab_names(chosen))
    for tab in (tab for tab in tabs if tab.lines and all(tab is not table.tab for table in chosen)):
        looked_at = [] if tab.hidden or words.names_spare_tab(tab.name) else tab.lines
        for line in (line for line in looked_at if _is_stray(line, chosen[0].columns)):
            reading.refuse("sheet_rows_on_tab", line.number, tab=tab.name[:40])
        reading.remark("hidden_tab" if tab.hidden else "spare_tab", tab.name[:40])
    return chosen


def tab_names(tables: list[Table]) -> str:
    return ", ".join(table.tab.name[:40] for table in tables[:10])


def _tabs(path: Path) -> list[Tab]:
    name = path.name
    if path.suffix.lower() == ".numbers" and path.is_dir():
        raise Refusal("sheet_numbers", file=name)
    content = read_bytes(path, MOST_BYTES)
    if content.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Refusal("sheet_old_or_locked", file=name)
    if not content.startswith(_ZIP):
        return [csv_tab(content, name)]
    # These load openpyxl, which would slow every start.
    from tenochtitlan_desk.documents.sheets.xlsb import xlsb_tabs
    from tenochtitlan_desk.documents.sheets.xlsx import xlsx_tabs

    try:
        archive = Archive(content, name)
        read = ods_tabs if archive.is_ods else xlsb_tabs if archive.has("xl/workbook.bin") else xlsx_tabs
        return read(archive, Allowance(name))
    except Refusal:
        raise
    except Exception as error:  # The ZIP, XML and workbook libraries each have errors of their own.
        raise Refusal("sheet_damaged", file=name) from error


def _table(tab: Tab, reading: Reading) -> Table | None:
    if (heading := find_heading(tab.lines)) is None:
        return None
    lines = [line for line in tab.lines if line.number > heading.number]
    join_tick_columns(heading, lines)
    return Table(tab, Columns(heading, reading), lines)


def _chosen(tables: list[Table]) -> list[Table]:
    """Failing a filled sheet, the table whose fault is most worth naming."""
    if len(tables) < 2:
        return tables
    # A tab that lacks only a column of a wide sheet belongs to it, and its check will say what is missing.
    filled = [t for t in tables if (t.columns.complete or len(t.columns.places) > 3) and t.entry_rows()]
    real = [table for table in filled if not table.is_for_show()]
    return real or filled or [max(tables, key=lambda t: (len(t.columns.places) > 2, len(t.entry_rows())))]


def check_around(table: Table) -> None:
    """Above the heading, and beside the table's own columns."""
    columns, reading = table.columns, table.columns.reading
    for line in table.titles():
        if _is_stray(line, columns) and not line.hidden:
            reading.refuse("sheet_row_above_heading", line.number)
        reading.remark("title", line.number)
    other_kind = {"kind", "floors"} if columns.of_trades else {"action", "stones"}
    others = [place for place in columns.unread if words.column_of(columns.name(place)) in other_kind]
    for line in table.lines:
        beside = [cell for place, cell in enumerate(line.cells) if cell and place not in columns.own]
        if len(beside) < 2 or columns.is_repeated_by(line):
            continue
        of_other_kind = len(others) > 1 and all(line.at(place) for place in others)
        if of_other_kind or is_heading(beside) or looks_like_entry(beside, reading):
            reading.refuse("sheet_second_table", line.number)


def _is_example(line: Line) -> bool:
    return any(map(words.is_example, line.cells))


def looks_like_entry(cells: Sequence[str], reading: Reading) -> bool:
    """Whether the cells, in any order, hold a colour, an action or a kind of building, and a number."""
    spelt = [words.spelling(cell[:80]) for cell in cells if cell]
    return (
        any(word in words.ACTIONS or word in words.KINDS for word in spelt)
        and any(words.colour_of(word, reading.districts) for word in spelt)
        and any(words.whole_number(word, "stones") or words.whole_number(word, "floors") for word in spelt)
    )


def _is_stray(line: Line, columns: Columns) -> bool:
    """Whether a line outside the table is an entry, or would be one in it with its colour left out."""
    row = Row(line, columns)
    fits = row.deed() and row.text(columns.size)[:1].isdigit() and not row.is_labelled_total()
    return bool(fits or looks_like_entry(line.cells, columns.reading)) and not _is_example(line)
