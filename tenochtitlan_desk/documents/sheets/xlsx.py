"""The tabs of an XLSX workbook.

openpyxl's `load_workbook` either makes an object for every cell that a merged area spans or, when read-only, tells
neither hidden rows nor merged cells. It also rejects whole files for a font or a colour that some program wrote. So
only the few elements that matter are picked out here, and openpyxl reads their references and number formats.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, XMLPullParser, fromstring

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from tenochtitlan_desk.documents.sheets import excel
from tenochtitlan_desk.documents.sheets.archive import Archive
from tenochtitlan_desk.documents.sheets.excel import Cell, Styles, Text
from tenochtitlan_desk.documents.sheets.grid import Allowance, Line, Tab, merge_cells

_YES = ("1", "true")
_PIECE = 200_000


def xlsx_tabs(archive: Archive, allowance: Allowance) -> list[Tab]:
    strings = [_text(item) for item in _root(archive, "xl/sharedStrings.xml").iterfind("{*}si")]
    styles = _styles(_root(archive, "xl/styles.xml"))
    parts = excel.worksheet_parts(archive, "xl/_rels/workbook.xml.rels")
    tabs = []
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        [link] = (value for key, value in sheet.items() if key.endswith("}id"))
        if link in parts:
            tabs.append(tab := Tab(sheet.attrib["name"], hidden=sheet.get("state", "visible") != "visible"))
            _fill(tab, archive.read(parts[link]), strings, styles, allowance)
    return tabs


def _root(archive: Archive, part: str) -> Element:
    return fromstring(archive.read(part)) if archive.has(part) else Element("none")


def _styles(root: Element) -> Styles:
    formats = root.iterfind("{*}numFmts/{*}numFmt")
    return Styles(
        ((int(xf.get("numFmtId", 0)), int(xf.get("fontId", 0))) for xf in root.iterfind("{*}cellXfs/{*}xf")),
        {int(code.attrib["numFmtId"]): code.get("formatCode", "") for code in formats},
        {number for number, font in enumerate(root.iterfind("{*}fonts/{*}font")) if _strikes(font)},
    )


def _strikes(font: Element) -> bool:
    return any(strike.get("val", "1") in _YES for strike in font.iterfind(".//{*}strike"))


def _text(item: Element) -> Text:
    runs = [(run.findtext("{*}t", ""), run) for run in item.iterfind("{*}r")]
    whole = item.findtext("{*}t", "") + "".join(text for text, _ in runs)
    return excel.text_of(
        unescape(whole), any(text.strip() and _strikes(run) for text, run in runs), len(runs)
    )


def _elements(xml: bytes) -> Iterator[Element]:
    """Each as it ends. The pieces are large, because the parser begins an unfinished tag anew with each."""
    parser: XMLPullParser[Element] = XMLPullParser()
    for start in range(0, len(xml), _PIECE):
        parser.feed(xml[start : start + _PIECE])
        yield from _ended(parser)
    parser.close()
    yield from _ended(parser)


def _ended(parser: "XMLPullParser[Element]") -> Iterator[Element]:
    return (event[-1] for event in parser.read_events() if isinstance(event[-1], Element))


def _fill(tab: Tab, xml: bytes, strings: list[Text], styles: Styles, allowance: Allowance) -> None:
    number, areas = 0, []
    for element in _elements(xml):
        space, _, tag = element.tag.rpartition("}")
        if tag == "row" and space.endswith("main"):
            number = int(element.get("r", number + 1))
            row = Line(number, [], hidden=_is_hidden(element, "ht", excel.LOWEST_ROW))
            excel.add_row(tab, row, _cells(tab, number, element, strings), styles, allowance)
            element.clear()
        elif tag == "col" and _is_hidden(element, "width", excel.NARROWEST_COLUMN):
            excel.hide_columns(tab, int(element.attrib["min"]), int(element.attrib["max"]))
        elif tag == "mergeCell":
            areas.append(range_boundaries(element.attrib["ref"]))
    tab.lines.sort(key=lambda line: line.number)
    merge_cells(tab, areas, allowance)


def _cells(tab: Tab, number: int, row: Element, strings: list[Text]) -> Iterator[Cell]:
    column, space = 0, row.tag.removesuffix("row")
    for cell in row:
        column = coordinate_to_tuple(place)[1] if (place := cell.get("r")) else column + 1
        kind, stored = cell.get("t", "n"), cell.findtext(space + "v")
        value: Text | float
        if (inline := cell.find(space + "is")) is not None:
            value = _text(inline)
        elif not stored:
            if kind != "str" and cell.find(space + "f") is not None:
                tab.uncomputed.add(number)
            continue
        elif kind == "n":
            value = float(stored)
        elif kind == "s":
            value = strings[int(stored)]
        elif kind == "b":
            value = Text(str(stored in _YES))
        else:
            value = Text(stored, "error") if kind == "e" else excel.text_of(unescape(stored))
        yield Cell(column, int(cell.get("s") or 0), value)


def _is_hidden(element: Element, size: str, least: float) -> bool:
    """A filter and a closed group set `hidden` too."""
    return element.get("hidden") in _YES or float(element.get(size, least)) < least
