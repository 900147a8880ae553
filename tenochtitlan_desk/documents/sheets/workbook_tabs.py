"""The visible tabs of an XLSX or ODS workbook, as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tenochtitlan_desk.documents.sheets.sheet_words import column_letters
from tenochtitlan_desk.rules.refusal import Refusal

MOST_UNPACKED = 200_000_000
LAST_ROW, LAST_COLUMN = 300_000, 52

# A filled XLSX cell beyond column AZ or row 299,999.
_FAR_CELL = re.compile(
    rb"""c [^<>]{0,80}?\br=["'](?:[A-Z]{3}\d|[B-Z][A-Z]\d|[A-Z]+[3-9]\d{5}|[A-Z]+\d{7})[^<>]*+(?<!/)>"""
)
_ERROR_CELL = re.compile(rb'c r="([A-Z]+)(\d+)"[^<>]{0,80}? t="e"')
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)([ /][^<>]*|)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")


def read_tabs(content: bytes, name: str) -> list[tuple[str, Iterator[list[str]]]]:
    try:
        _check_cells(content, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return [
            (tab.name, _as_text(book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)))
            for tab in book.sheets_metadata
            if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible
        ]
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in the Rust reader is no Exception.
        raise Refusal("sheet_damaged", file=name) from error


def _as_text(rows: Iterable[Iterable[object]]) -> Iterator[list[str]]:
    for row in rows:
        yield [_cell_text(cell) for cell in row]


def _cell_text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    # Four decimals, so that a fraction such as 1.234 is never read as a thousand and more.
    return str(round(cell)) if abs(cell) < 1e15 and abs(cell - round(cell)) < 1e-9 else f"{cell:.4f}"


def _check_cells(content: bytes, name: str) -> None:
    """Refuses what the reader mishandles.

    It sets memory aside for a tab's whole rectangle, so one stray cell far out would end the program,
    and it reads a formula's error as an empty cell.
    """
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise Refusal("paper_too_large", file=name, megabytes=MOST_UNPACKED // 1_000_000)
        for part in archive.namelist():
            if part == "content.xml":
                _check_ods(archive.read(part), name)
            elif "worksheets/" in part:
                _check_xlsx(archive.read(part), name)


def _check_xlsx(xml: bytes, name: str) -> None:
    if _FAR_CELL.search(xml):
        raise Refusal("sheet_too_wide", file=name)
    if error := _ERROR_CELL.search(xml):
        raise Refusal("sheet_formula_error", file=name, row=int(error[2]), column=error[1].decode())


def _check_ods(xml: bytes, name: str) -> None:
    row = column = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if kind != b"-cell":
            row, column = row + repeat if kind else 0, 0
            continue
        column += repeat
        if (row > LAST_ROW or column > LAST_COLUMN) and b"value" in attributes:
            raise Refusal("sheet_too_wide", file=name)
        if b'value-type="error"' in attributes:
            raise Refusal("sheet_formula_error", file=name, row=row, column=column_letters(column))
