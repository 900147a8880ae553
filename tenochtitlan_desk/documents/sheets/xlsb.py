"""The tabs of a workbook in Excel's binary format, whose parts are runs of numbered records ([MS-XLSB])."""

from collections.abc import Iterator
from struct import iter_unpack, pack, unpack, unpack_from

from tenochtitlan_desk.documents.sheets import excel
from tenochtitlan_desk.documents.sheets.archive import Archive
from tenochtitlan_desk.documents.sheets.excel import Cell, Styles, Text
from tenochtitlan_desk.documents.sheets.grid import Allowance, Line, Tab, merge_cells

Records = Iterator[tuple[int, bytes]]
_ROW, _STRING, _COLUMN, _TAB, _MERGED = 0, 19, 60, 156, 176
_FONT, _FORMAT, _STYLE, _CELL_STYLES = 43, 44, 47, 617
_BLANK, _SMALL_NUMBER, _SHARED_TEXT, _RICH_TEXT = 1, 2, 7, 62
_ERRORS, _TRUTHS, _NUMBERS = (3, 11), (4, 10), (5, 9)
_CELLS, _NEXT_CELLS = (*range(1, 12), _RICH_TEXT), range(12, 19)
"""The second are the first seven again, without a column: each stands right of the cell before."""


def xlsb_tabs(archive: Archive, allowance: Allowance) -> list[Tab]:
    styles, struck = _styles(_records(archive, "xl/styles.bin"))
    shared = _records(archive, "xl/sharedStrings.bin")
    strings = [_rich_text(data, struck) for kind, data in shared if kind == _STRING]
    parts = excel.worksheet_parts(archive, "xl/_rels/workbook.bin.rels")
    tabs = []
    for kind, data in _records(archive, "xl/workbook.bin"):
        if kind == _TAB:
            link, end = _string(data, 8)
            if link in parts:
                tabs.append(tab := Tab(_string(data, end)[0], hidden=data[0] != 0))
                areas: list[tuple[int, int, int, int]] = []
                for row, cells in _rows(tab, _records(archive, parts[link]), areas):
                    values = (
                        Cell(
                            column, int.from_bytes(cell[:3], "little"), _value(of, cell[4:], strings, struck)
                        )
                        for column, of, cell in cells
                    )
                    excel.add_row(tab, row, values, styles, allowance)
                merge_cells(tab, areas, allowance)
    return tabs


def _records(archive: Archive, part: str) -> Records:
    data, at = archive.unpack(part) if archive.has(part) else b"", 0
    while at < len(data):
        archive.spend(1)
        kind, at = _seven_bits(data, at)
        size, at = _seven_bits(data, at)
        yield kind, data[at : at + size]
        at += size


def _seven_bits(data: bytes, at: int) -> tuple[int, int]:
    number = 0
    for shift in (0, 7, 14, 21):
        number |= (data[at] & 0x7F) << shift
        at += 1
        if data[at - 1] < 0x80:
            break
    return number, at


def _string(data: bytes, at: int) -> tuple[str, int]:
    end = at + 4 + 2 * unpack_from("<I", data, at)[0]
    return data[at + 4 : end].decode("utf-16-le", "replace"), end


def _rich_text(data: bytes, struck_fonts: set[int]) -> Text:
    text, end = _string(data, 1)
    runs = unpack_from("<I", data, end)[0] if data[0] & 1 else 0
    fonts = (font for _, font in iter_unpack("<HH", data[end + 4 : end + 4 + 4 * runs]))
    return excel.text_of(text, not struck_fonts.isdisjoint(fonts), runs)


def _styles(records: Records) -> tuple[Styles, set[int]]:
    styles: list[tuple[int, int]] = []
    formats, strikes = {}, []
    for kind, data in records:
        if kind == _FORMAT:
            formats[unpack_from("<H", data)[0]] = _string(data, 2)[0]
        elif kind == _FONT:
            strikes.append(data[2] & 8)
        elif kind == _CELL_STYLES:
            styles.clear()  # Named styles come first, in records of the same kind.
        elif kind == _STYLE:
            styles.append(unpack_from("<HH", data, 2))
    struck = {number for number, strike in enumerate(strikes) if strike}
    return Styles(styles, formats, struck), struck


def _rows(
    tab: Tab, records: Records, areas: list[tuple[int, int, int, int]]
) -> Iterator[tuple[Line, list[tuple[int, int, bytes]]]]:
    """Each row with the column, kind and data of its filled cells. Notes hidden columns and merged areas on the way."""
    row, column = Line(0, []), 0
    cells: list[tuple[int, int, bytes]] = []
    for kind, data in records:
        if kind == _ROW:
            yield row, cells
            number, _, twips, _, flags = unpack_from("<IIHBB", data)
            hidden = bool(flags & 0x10) or twips / 20 < excel.LOWEST_ROW
            row, column, cells = Line(number + 1, [], hidden=hidden), 0, []
        elif kind in _CELLS or kind in _NEXT_CELLS:
            if kind in _NEXT_CELLS:
                column, kind = column + 1, kind - 11
            else:
                column, data = unpack_from("<I", data)[0] + 1, data[4:]
            if kind != _BLANK:
                cells.append((column, kind, data))
        elif kind == _COLUMN:
            first, last, width, _, flags = unpack_from("<IIIIH", data)
            if flags & 1 or width / 256 < excel.NARROWEST_COLUMN:
                excel.hide_columns(tab, first + 1, last + 1)
        elif kind == _MERGED:
            top, bottom, left, right = unpack_from("<4I", data)
            areas.append((left + 1, top + 1, right + 1, bottom + 1))
    yield row, cells


def _value(kind: int, data: bytes, strings: list[Text], struck_fonts: set[int]) -> Text | float:
    if kind == _SMALL_NUMBER:
        [bits] = unpack_from("<i", data)
        number = bits >> 2 if bits & 2 else unpack("<d", pack("<ii", 0, bits & ~3))[0]
        return number / 100 if bits & 1 else float(number)
    if kind in _NUMBERS:
        return float(unpack_from("<d", data)[0])
    if kind in _ERRORS:
        return Text("#", "error")
    if kind in _TRUTHS:
        return Text(str(data[0] != 0))
    if kind == _SHARED_TEXT:
        return strings[int.from_bytes(data[:4], "little")]
    return _rich_text(data, struck_fonts) if kind == _RICH_TEXT else excel.text_of(_string(data, 0)[0])
