"""What Excel's two formats, XLSX and XLSB, have in common: links to tabs, cell styles and rows."""

import posixpath
from collections.abc import Iterable, Mapping
from datetime import datetime, time
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import from_excel

from tenochtitlan_desk.documents.sheets.archive import Archive
from tenochtitlan_desk.documents.sheets.grid import (
    LAST_COLUMN,
    LONGEST_CELL,
    Allowance,
    Line,
    Mark,
    Tab,
    number_text,
)

LOWEST_ROW, NARROWEST_COLUMN = 2.0, 0.3
"""In points and in characters. What is smaller shows nothing."""
_LONGEST_FORMAT = 255
_LAST_DAY = 2_958_465


class Text(NamedTuple):
    """A cell's text. Its mark is that of an error, or of a part that is struck through or in another type."""

    text: str
    mark: Mark | None = None


class Cell(NamedTuple):
    column: int
    """Counted from 1."""
    style: int
    value: Text | float


def text_of(text: str, struck: bool = False, runs: int = 0) -> Text:
    """Cut here, once, because any number of cells may share it."""
    return Text(text.strip()[:LONGEST_CELL], "struck" if struck else "mixed" if runs else None)


class Styles:
    def __init__(
        self, styles: Iterable[tuple[int, int]], formats: Mapping[int, str], struck_fonts: set[int]
    ) -> None:
        """Each style is the number of its format and that of its font."""
        codes = {number: code[:_LONGEST_FORMAT] for number, code in {**BUILTIN_FORMATS, **formats}.items()}
        dates = {code for code in set(codes.values()) if is_date_format(code)}
        self._dates: set[int] = set()
        self._marks: dict[int, Mark] = {}
        for style, (number, font) in enumerate(styles):
            if codes.get(number) in dates:
                self._dates.add(style)
            if codes.get(number) == ";;;":
                self._marks[style] = "hidden"
            elif font in struck_fonts:
                self._marks[style] = "struck"

    def shown(self, cell: Cell) -> Text:
        if isinstance(cell.value, Text):
            text, mark = cell.value
        elif cell.style in self._dates and 0 <= cell.value < _LAST_DAY:
            moment = from_excel(cell.value)
            is_day = isinstance(moment, datetime) and moment.time() == time()
            text, mark = str(moment.date() if is_day else moment), None
        else:
            text, mark = number_text(cell.value), None
        return Text(text, self._marks.get(cell.style) or mark)


def worksheet_parts(archive: Archive, links: str) -> dict[str, str]:
    """By the id of its link. Charts and macros have tabs too, which are left out."""
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
        for link in fromstring(archive.read(links))
        if link.get("Type", "").endswith("/worksheet")
    }


def add_row(tab: Tab, row: Line, cells: Iterable[Cell], styles: Styles, allowance: Allowance) -> None:
    """`row` comes without cells, and is added if it gets any."""
    texts: list[str] = []
    for cell in cells:
        text, mark = styles.shown(cell)
        if text:
            allowance.reach(row.number, cell.column)
            texts += [""] * (cell.column - len(texts))
            texts[cell.column - 1] = text
            if mark:
                row.marks[cell.column - 1] = mark
    if texts and (texts := allowance.cells(texts)):
        row.cells = texts
        tab.lines.append(row)


def hide_columns(tab: Tab, first: int, last: int) -> None:
    tab.hidden_columns.update(range(max(first, 1) - 1, min(last, LAST_COLUMN)))
