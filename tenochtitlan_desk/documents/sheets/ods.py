"""The tabs of an ODS workbook, from one pass of an XML parser.

ODS writes equal cells and rows once, with a count. The libraries for it unfold those counts without a limit, or
tell neither hidden rows nor struck text.
"""

import re
from datetime import datetime, time
from xml.parsers import expat

from tenochtitlan_desk.documents.sheets.archive import Archive
from tenochtitlan_desk.documents.sheets.grid import (
    LAST_COLUMN,
    Allowance,
    Line,
    Mark,
    Tab,
    merge_cells,
    number_text,
)

Attributes = dict[str, str]
_CELLS = ("table:table-cell", "table:covered-table-cell")
_POINTS = {"cm": 28.35, "mm": 2.835, "in": 72.0, "pt": 1.0, "pc": 12.0, "px": 0.75}
_SMALLEST = 2.0
"""In points. A lower row or narrower column shows nothing."""


def ods_tabs(archive: Archive, allowance: Allowance) -> list[Tab]:
    reader = _Reader(allowance)
    for part in ("styles.xml", "content.xml"):
        if archive.has(part):
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
            parser.CharacterDataHandler = reader.text
            parser.Parse(archive.read(part), True)
    return reader.tabs


class _Styles:
    """Which styles strike text through, and which hide a tab, row or column."""

    def __init__(self) -> None:
        self.struck: set[str] = set()
        self.hiding: set[str] = set()
        self._name = ""
        self._parents: dict[str, str] = {}
        self._plain: set[str] = set()

    def take(self, tag: str, attributes: Attributes) -> None:
        if tag in ("style:style", "style:default-style"):
            self._name = attributes.get("style:name", "(default)")
            self._parents[self._name] = attributes.get("style:parent-style-name", "")
            self.struck.discard(self._name)
        elif line := attributes.get("style:text-line-through-style"):
            (self._plain if line == "none" else self.struck).add(self._name)
        elif attributes.get("table:display") == "false":
            self.hiding.add(self._name)
        elif size := attributes.get("style:row-height") or attributes.get("style:column-width"):
            length = re.fullmatch(r"(\d*\.?\d+)([a-z]{2})", size[:30])
            if length and float(length[1]) * _POINTS.get(length[2], 1) < _SMALLEST:
                self.hiding.add(self._name)

    def strikes(self, name: str) -> bool:
        for _ in range(10):
            if name in self.struck or name in self._plain or not name:
                break
            name = self._parents.get(name, "")
        return name in self.struck

    def hides(self, attributes: Attributes) -> bool:
        return (
            attributes.get("table:visibility", "visible") != "visible"
            or attributes.get("table:display") == "false"
            or attributes.get("table:style-name") in self.hiding
        )


class _Reader:
    def __init__(self, allowance: Allowance) -> None:
        self.tabs: list[Tab] = []
        self._allowance, self._styles = allowance, _Styles()
        self._in_tab = False
        self._aside = 0
        """How deep the parser is within a comment or a drawing, whose text is not the cell's."""
        self._groups: list[bool] = []
        """For each open group of rows or columns, whether it or one around it is closed."""
        self._column_styles: list[str] = []
        self._areas: list[tuple[int, int, int, int]] = []
        self._number = self._place = 0
        self._row: Attributes = {}
        self._texts: list[str] = []
        self._marks: dict[int, Mark] = {}
        self._cell: Attributes | None = None
        self._pieces: list[str] = []
        self._spans: set[str] = set()

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._aside or tag.startswith(("office:annotation", "draw:", "table:dde-link")):
            self._aside += 1
        elif tag in _CELLS:
            self._cell, self._pieces, self._spans = attributes, [], set()
        elif self._cell is not None:
            if tag == "text:span":
                self._spans.add(attributes.get("text:style-name", ""))
            elif tag in ("text:p", "text:s", "text:tab", "text:line-break"):
                self._pieces.append(" ")
        elif tag == "table:table-row":
            self._row, self._texts, self._marks, self._place = attributes, [], {}, 0
        elif tag == "table:table-column":
            self._column(attributes)
        elif tag in ("table:table-row-group", "table:table-column-group"):
            self._groups.append(self._is_hidden(attributes))
        elif tag == "table:table":
            self.tabs.append(Tab(attributes.get("table:name", ""), hidden=self._styles.hides(attributes)))
            self._in_tab, self._number, self._column_styles, self._areas = True, 0, [], []
        elif not self._in_tab:
            self._styles.take(tag, attributes)

    def text(self, piece: str) -> None:
        if self._cell is not None and not self._aside:
            self._pieces.append(piece)

    def end(self, tag: str) -> None:
        if self._aside:
            self._aside -= 1
        elif self._cell is not None:
            if tag in _CELLS:
                self._end_cell(self._cell)
                self._cell = None
        elif tag == "table:table-row":
            self._end_row()
        elif tag in ("table:table-row-group", "table:table-column-group"):
            self._groups.pop()
        elif tag == "table:table":
            self._in_tab = False
            merge_cells(self.tabs[-1], self._areas, self._allowance)

    def _is_hidden(self, attributes: Attributes) -> bool:
        return any(self._groups[-1:]) or self._styles.hides(attributes)

    def _column(self, attributes: Attributes) -> None:
        first = len(self._column_styles)
        places = range(first, min(first + _count(attributes, "columns-repeated"), LAST_COLUMN))
        self._column_styles += [attributes.get("table:default-cell-style-name", "")] * len(places)
        if self._is_hidden(attributes):
            self.tabs[-1].hidden_columns.update(places)

    def _end_cell(self, cell: Attributes) -> None:
        first = self._place
        self._place += _count(cell, "columns-repeated")
        if "table:number-rows-spanned" in cell or "table:number-columns-spanned" in cell:
            right, bottom = (
                first + _count(cell, "columns-spanned"),
                self._number + _count(cell, "rows-spanned"),
            )
            self._areas.append((first + 1, self._number + 1, right, bottom))
        failed = cell.get("calcext:value-type") == "error"
        shown = "".join(self._pieces).strip()
        if not (text := shown or "#" if failed else _value(cell, shown)):
            return
        self._allowance.reach(self._number + _count(self._row, "rows-repeated"), self._place)
        self._texts += [""] * (first - len(self._texts)) + [text] * (self._place - first)
        if failed or self._spans or self._styles.struck:
            style = cell.get("table:style-name") or self._row.get("table:default-cell-style-name")
            struck = any(map(self._styles.strikes, self._spans))
            for place in range(first, self._place):
                if failed:
                    self._marks[place] = "error"
                elif struck or self._styles.strikes(style or "".join(self._column_styles[place : place + 1])):
                    self._marks[place] = "struck"
                elif self._spans:
                    self._marks[place] = "mixed"

    def _end_row(self) -> None:
        first, copies = self._number + 1, _count(self._row, "rows-repeated")
        self._number += copies
        if self._texts and (cells := self._allowance.cells(self._texts, copies)):
            hidden = self._is_hidden(self._row)
            self.tabs[-1].lines += (
                Line(number=number, cells=cells, marks=dict(self._marks), hidden=hidden)
                for number in range(first, first + copies)
            )


def _count(attributes: Attributes, of: str) -> int:
    count = attributes.get("table:number-" + of)
    return max(int(count), 1) if count else 1


def _value(cell: Attributes, shown: str) -> str:
    """The stored value, which unlike the text shown does not depend on the cell's format."""
    if number := cell.get("office:value"):
        return number_text(float(number))
    if truth := cell.get("office:boolean-value"):
        return str(truth.lower() == "true")
    if day := cell.get("office:date-value"):
        moment = datetime.fromisoformat(day)
        return str(moment.date() if moment.time() == time() else moment)
    if duration := cell.get("office:time-value"):
        clock = re.fullmatch(r"PT(\d+)H(\d\d)M(\d\d)S", duration)
        return ":".join(clock.groups()) if clock else duration
    return cell.get("office:string-value") or shown
