"""Writes one description of a workbook as XLSX, XLSB or ODS."""

import io
import zipfile
from dataclasses import dataclass, field
from html import escape
from struct import pack

import xlsxwriter


@dataclass
class Tab:
    """`text` has semicolons between its cells. A cell `~x` is struck through, and `a~b` only in its last part.

    Rows count from 1 and columns from 0. `merged` holds a column, a first row and a last row.
    """

    text: str
    name: str = "Bogen"
    hidden: bool = False
    hidden_rows: dict[int, str] = field(default_factory=dict)
    """How each is hidden: "hidden", "filtered", "grouped" or "flat"."""
    hidden_columns: tuple[int, ...] = ()
    merged: tuple[tuple[int, int, int], ...] = ()

    def rows(self):
        return enumerate((line.split(";") for line in self.text.splitlines()), 1)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(*tabs):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_numbers": True}) as book:
        struck = book.add_format({"font_strikeout": True})
        for tab in tabs:
            sheet = book.add_worksheet(tab.name)
            for column, first, last in tab.merged:
                sheet.merge_range(first - 1, column, last - 1, column, "")
            for number, cells in tab.rows():
                for column, cell in enumerate(cells):
                    plain, _, crossed = cell.partition("~")
                    if plain and crossed:
                        sheet.write_rich_string(number - 1, column, plain, struck, crossed)
                    elif cell.startswith("#"):
                        sheet.write_formula(number - 1, column, "=1/0", None, cell)
                    elif cell:
                        sheet.write(number - 1, column, plain or crossed, struck if crossed else None)
            for number, how in tab.hidden_rows.items():
                if how == "filtered":
                    sheet.autofilter(0, 0, number, 2)
                options = {"hidden": how != "flat", "level": int(how == "grouped")}
                sheet.set_row(number - 1, 0.75 if how == "flat" else None, None, options)
            for column in tab.hidden_columns:
                sheet.set_column(column, column, None, None, {"hidden": True})
            if tab.hidden:
                sheet.hide()
            else:
                sheet.activate()
    return file.getvalue()


def _record(kind, data=b""):
    assert len(data) < 128
    return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(data)]) + data


def _wide(text):
    return pack("<I", len(text)) + text.encode("utf-16-le")


def xlsb(*tabs):
    """Only the records that hold what a `Tab` describes. Style 1 and font 1 strike through."""
    fonts = _record(43, pack("<HH", 220, 0)) + _record(43, pack("<HH", 220, 8))
    styles = _record(617) + _record(47, pack("<3H", 0, 0, 0)) + _record(47, pack("<3H", 0, 0, 1))
    parts, book, links, strings = {"xl/styles.bin": fonts + styles}, b"", "", []
    for n, tab in enumerate(tabs):
        book += _record(156, pack("<II", tab.hidden, n) + _wide(f"r{n}") + _wide(tab.name))
        links += f'<Relationship Id="r{n}" Type="x/worksheet" Target="{n}.bin"/>'
        records = [_record(60, pack("<4IH", column, column, 2000, 0, 1)) for column in tab.hidden_columns]
        for number, cells in tab.rows():
            height, flags = {None: (300, 0), "flat": (15, 0)}.get(tab.hidden_rows.get(number), (300, 16))
            records.append(_record(0, pack("<IIHBB", number - 1, 0, height, 0, flags)))
            records += (_xlsb_cell(column, cell, strings) for column, cell in enumerate(cells))
        records += (_record(176, pack("<4I", top - 1, end - 1, at, at)) for at, top, end in tab.merged)
        parts[f"xl/{n}.bin"] = b"".join(records)
    parts |= {"xl/workbook.bin": book, "xl/sharedStrings.bin": b"".join(strings)}
    return zipped(parts | {"xl/_rels/workbook.bin.rels": f"<Relationships>{links}</Relationships>"})


def _xlsb_cell(column, cell, strings):
    plain, _, crossed = cell.partition("~")
    place, text = pack("<II", column, bool(crossed and not plain)), plain + crossed
    if plain and crossed:
        strings.append(_record(19, b"\1" + _wide(text) + pack("<IHH", 1, len(plain), 1)))
        return _record(7, place + pack("<I", len(strings) - 1))
    if text.isdigit():
        return _record(2, place + pack("<i", int(text) << 2 | 2))
    if text.replace(".", "", 1).isdigit():
        return _record(5, place + pack("<d", float(text)))
    if text.startswith("#"):
        return _record(11, place + b"\7")
    return _record(6, place + _wide(text)) if text else _record(1, place)


_STYLES = (
    '<style:style style:name="struck"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    '<style:style style:name="gone"><style:table-properties table:display="false"/></style:style>'
    '<style:style style:name="flat"><style:table-row-properties style:row-height="0.02cm"/></style:style>'
)
_ROW = {
    "hidden": ' table:visibility="collapse"',
    "filtered": ' table:visibility="filter"',
    "flat": ' table:style-name="flat"',
}


def ods(*tabs):
    return ods_of("".join(map(_ods_tab, tabs)))


def ods_of(tables):
    spaces = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "calcext")
    )
    content = (
        f"<office:document-content{spaces}><office:automatic-styles>{_STYLES}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def _ods_tab(tab):
    xml = "".join(
        f"<table:table-column{_ROW['hidden'] if column in tab.hidden_columns else ''}/>"
        for column in range(9)
    )
    for number, cells in tab.rows():
        how = tab.hidden_rows.get(number)
        inner = "".join(_ods_cell(tab, number, column, cell) for column, cell in enumerate(cells))
        row = f"<table:table-row{_ROW.get(how, '')}>{inner}</table:table-row>"
        closed = f'<table:table-row-group table:display="false">{row}</table:table-row-group>'
        xml += closed if how == "grouped" else row
    style = ' table:style-name="gone"' if tab.hidden else ""
    return f'<table:table table:name="{tab.name}"{style}>{xml}</table:table>'


def _ods_cell(tab, number, column, cell):
    plain, _, crossed = map(escape, cell.partition("~"))
    tag, attributes, text = "table:table-cell", "", plain or crossed
    for place, first, last in tab.merged:
        if (place, first) == (column, number):
            attributes += f' table:number-rows-spanned="{last - first + 1}"'
        elif place == column and first < number <= last:
            tag = "table:covered-table-cell"
    if plain and crossed:
        text += f'<text:span text:style-name="struck">{crossed}</text:span>'
    elif crossed:
        attributes += ' table:style-name="struck"'
    if text.replace(".", "", 1).isdigit():
        attributes += f' office:value-type="float" office:value="{text}"'
    elif text:
        attributes += ' office:value-type="string"' + ' calcext:value-type="error"' * text.startswith("#")
    return f"<{tag}{attributes}><text:p>{text}</text:p></{tag}>"
