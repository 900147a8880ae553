"""The visible tabs of an XLSX or ODS workbook, as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tenochtitlan_desk.rules.refusal import Refusal

MOST_UNPACKED = 200_000_000
LAST_ROW, LAST_COLUMN = 300_000, 52

# A filled XLSX cell beyond column AZ or row 299,999.
_FAR_CELL = re.compile(
    rb"""c [^<>]{0,80}?\br=["'](?:[A-Z]{3}\d|[B-Z][A-Z]\d|[A-Z]+[3-9]\d{5}|[A-Z]+\d{7})[^<>]*+(?<!/)>"""
)
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)([ /][^<>]*|)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")


def read_tabs(content: bytes, name: str) -> list[tuple[str, Iterator[list[str]]]]:
    try:
        _check_extent(content, name)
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


def _check_extent(content: bytes, name: str) -> None:
    """The reader sets memory aside for the whole rectangle, so one stray cell far out would end the program."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise Refusal("paper_too_large", file=name, megabytes=MOST_UNPACKED // 1_000_000)
        for part in archive.namelist():
            if (part == "content.xml" and _ods_reaches_far(archive.read(part))) or (
                "worksheets/" in part and _FAR_CELL.search(archive.read(part))
            ):
                raise Refusal("sheet_too_wide", file=name)


def _ods_reaches_far(xml: bytes) -> bool:
    row = column = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if kind == b"-cell":
            column += repeat
            if (row >= LAST_ROW or column > LAST_COLUMN) and b"value" in attributes:
                return True
        else:
            row, column = row + repeat if kind else 0, 0
    return False
