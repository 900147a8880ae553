"""Finds the table in a CSV file or a workbook: its heading row and the rows below it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tenochtitlan_desk.documents.files import read_bytes, text_of
from tenochtitlan_desk.documents.sheets.sheet_words import column_of
from tenochtitlan_desk.rules.refusal import Refusal

MOST_BYTES = 30_000_000
MOST_LINES = 300_000
LATEST_HEADING = 100
_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"

Rows = Iterator[tuple[int, list[str]]]
"""Each row with the number that a spreadsheet shows beside it."""


class Table(NamedTuple):
    headings: list[str]
    rows: Rows


def read_table(path: Path) -> Table:
    content = read_bytes(path, MOST_BYTES)
    if content.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise Refusal("sheet_old_or_locked", file=path.name)
    table = _in_workbook(content, path.name) if content.startswith(_ZIP) else _in_text(content, path.name)
    if table is None:
        raise Refusal("sheet_no_heading", file=path.name)
    return table


def _in_workbook(content: bytes, name: str) -> Table | None:
    from tenochtitlan_desk.documents.sheets.workbook_tabs import read_tabs

    tables = {tab: table for tab, rows in read_tabs(content, name) if (table := _below_heading(rows))}
    if len(tables) > 1:
        raise Refusal("sheet_several_tabs", file=name, tabs=", ".join(tables))
    return next(iter(tables.values()), None)


def _in_text(content: bytes, name: str) -> Table | None:
    if (text := text_of(content)) is None:
        raise Refusal("sheet_not_text", file=name)
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Refusal("sheet_too_wide", file=name)
    for delimiter in ";,\t":
        try:
            table = _below_heading(_csv_rows(text, delimiter))
        except csv.Error:
            continue
        if table:
            return Table(table.headings, _aligned(table, delimiter, name))
    return None


def _csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _below_heading(rows: Iterable[list[str]]) -> Table | None:
    """The heading is the first row that names three columns; failing that, the first that names two."""
    numbered = enumerate(rows, 1)
    incomplete = None
    for _, cells in islice(numbered, LATEST_HEADING):
        named = {column_of(cell) for cell in cells[:100]} - {None}
        if len(named) >= 3 and named & {"action", "stones", "kind", "floors"}:
            return Table(cells[:100], numbered)
        if len(named) >= 2 and incomplete is None:
            incomplete = Table(cells[:100], iter(()))
    return incomplete


def _aligned(table: Table, delimiter: str, name: str) -> Rows:
    """Refuses a stray quotation mark that swallows rows, and a stray delimiter that shifts cells."""
    swallowed_row = re.compile(rf"[\r\n][^\r\n{delimiter}]*{delimiter}[^\r\n{delimiter}]*{delimiter}")
    width, number = len(table.headings), 0
    try:
        for number, cells in table.rows:
            if swallowed_row.search("".join(cells)):
                raise Refusal("sheet_open_quote", file=name, row=number)
            if len(cells) > width and (beyond := "".join(cells[width:]).strip()):
                raise Refusal("sheet_extra_cell", file=name, row=number, value=beyond[:40])
            yield number, cells
    except csv.Error:
        raise Refusal("sheet_open_quote", file=name, row=number + 1) from None
