"""The tabs of an XLSX workbook, through openpyxl.

Its parsers are called one by one: `load_workbook` either makes an object for every cell that a merged area spans,
or, when read-only, tells neither hidden rows nor merged cells.
"""

import warnings
from datetime import datetime, time
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.strings import read_rich_text
from openpyxl.reader.workbook import WorkbookParser
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from tenochtitlan_desk.documents.sheets.grid import (
    LAST_COLUMN,
    Allowance,
    Line,
    Mark,
    Tab,
    merge_cells,
    number_text,
)

_LOWEST_ROW, _NARROWEST_COLUMN = 2.0, 0.3
"""In points and in characters. What is smaller shows nothing."""


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Element) -> dict[str, Any]:
        """Adds whether the cell is a formula without a saved result, as scripts write them."""
        cell: dict[str, Any] = super().parse_cell(element)
        is_empty = cell["value"] is None and element.get("t") != "str"
        cell["uncomputed"] = is_empty and element.find(FORMULA_TAG) is not None
        return cell


def xlsx_tabs(archive: ZipFile, allowance: Allowance) -> list[Tab]:
    parts = {part.lower(): part for part in archive.namelist()}
    with warnings.catch_warnings(action="ignore"):  # of features that saving the workbook would lose
        book = WorkbookParser(archive, "xl/workbook.xml", keep_links=False)
        book.parse()
        strings = read_rich_text(archive.open(part)) if (part := parts.get("xl/sharedstrings.xml")) else []
        styles = _styles(archive.read(part) if (part := parts.get("xl/styles.xml")) else b"<styleSheet/>")
        fonts = {number for number, font in enumerate(styles.fonts) if font.strike}
        struck = {number for number, style in enumerate(styles.cell_styles) if style.fontId in fonts}
        tabs = []
        for sheet, link in book.find_sheets():
            if link.Type.endswith("/worksheet"):
                parser = _Parser(
                    archive.open(parts[link.target.lower()]),
                    strings,
                    data_only=True,
                    epoch=book.wb.epoch,
                    date_formats=styles.date_formats,
                    timedelta_formats=styles.timedelta_formats,
                    rich_text=True,
                )
                tabs.append(tab := Tab(sheet.name, hidden=sheet.state in ("hidden", "veryHidden")))
                _fill(tab, parser, struck, allowance)
    return tabs


def _styles(xml: bytes) -> Any:
    """Only fonts and number formats matter, and openpyxl rejects the fills and borders of some programs."""
    root = fromstring(xml)
    root[:] = [part for part in root if part.tag.endswith(("}numFmts", "}fonts", "}cellXfs"))]
    root.attrib.clear()
    return Stylesheet.from_tree(root)


def _fill(tab: Tab, parser: Any, struck: set[int], allowance: Allowance) -> None:
    for number, cells in parser.parse():
        looks = parser.row_dimensions.pop(str(number), {})
        texts: list[str] = []
        marks: dict[int, Mark] = {}
        for cell in cells:
            if cell["uncomputed"]:
                tab.uncomputed.add(number)
            if (value := cell["value"]) is None or not (text := _text(value)):
                continue
            allowance.reach(number, column := cell["column"])
            texts += [""] * (column - len(texts))
            texts[column - 1] = text
            if cell["data_type"] == "e":
                marks[column - 1] = "error"
            elif cell["style_id"] in struck or _has_struck_part(value):
                marks[column - 1] = "struck"
        if texts and (texts := allowance.cells(texts)):
            hidden = _is_hidden(looks, "ht", _LOWEST_ROW)
            tab.lines.append(Line(number=number, cells=texts, marks=marks, hidden=hidden))
    tab.lines.sort(key=lambda line: line.number)
    for looks in parser.column_dimensions.values():
        if _is_hidden(looks, "width", _NARROWEST_COLUMN):
            first = int(looks["min"])
            tab.hidden_columns.update(
                range(max(first, 1) - 1, min(int(looks.get("max", first)), LAST_COLUMN))
            )
    areas = parser.merged_cells.mergeCell if parser.merged_cells else ()
    merge_cells(tab, (area.bounds for area in areas), allowance)


def _is_hidden(looks: dict[str, str], size: str, least: float) -> bool:
    """A filter and a closed group set `hidden` too."""
    return looks.get("hidden") in ("1", "true") or float(looks.get(size, least)) < least


def _has_struck_part(value: object) -> bool:
    return isinstance(value, CellRichText) and any(
        not isinstance(part, str) and part.font.strike and part.text.strip() for part in value
    )


def _text(value: object) -> str:
    if isinstance(value, float):
        return number_text(value)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    text = str(value)
    return str(unescape(text)) if "_x00" in text else text
