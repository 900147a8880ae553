"""Small files that unfold into gigabytes. Each is read by a process that may use neither much memory nor much time."""

import subprocess
import sys

import pytest

from tests.support.workbooks import Tab, ods_of, unzipped, xlsx, zipped

pytest.importorskip("resource")
SHEET, STRINGS, STYLES = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml"
NOTE = '<c t="s"><v>6</v></c>'
READ = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
try:
    print(read_sheet(Path(sys.argv[1]), Rules()).rows)
except Refusal as refusal:
    print(refusal.code)
"""


def changed(*changes):
    """A workbook of one trade, whose note is shared string 6."""
    parts = unzipped(xlsx(Tab("Börse;Aktion;Steine;Notiz\nBlau;Kauf;1;NOTE")))
    for part, old, new in changes:
        assert old.encode() in parts[part]
        parts[part] = parts[part].replace(old.encode(), new.encode(), 1)
    return zipped(parts)


def rows(xml):
    return SHEET, "</sheetData>", xml + "</sheetData>"


def repeated(text, columns, times):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{times}">{cell}</table:table-row>'
    return ods_of(f"<table:table>{row}</table:table>")


SWELLING = {
    "a repeated cell": (lambda: repeated("x" * 999, 50, 299_000), "sheet_swells"),
    "a cell repeated without end": (lambda: repeated("x", 10**12, 10**12), "sheet_too_wide"),
    "a far corner": (lambda: changed(rows('<row r="299999"><c r="AZ299999"><v>1</v></c></row>')), "1"),
    "one long string in 99,000 cells": (
        lambda: changed((STRINGS, "NOTE", "x" * 32_000), rows(f"<row>{NOTE * 33}</row>" * 3000)),
        "sheet_swells",
    ),
    "a string of many runs in many cells": (
        lambda: changed(
            (STRINGS, "<t>NOTE</t>", "<r><t/></r>" * 9000), rows(f"<row>{NOTE * 50}</row>" * 600)
        ),
        "1",
    ),
    "a merged area to the last cell": (
        lambda: changed((SHEET, "<pageMargins", '<mergeCell ref="F5:XFD1048576"/><pageMargins')),
        "1",
    ),
    "a million elements": (
        lambda: changed((STYLES, "</fonts>", "<font/>" * 10**6 + "</fonts>")),
        "sheet_swells",
    ),
    "an endless number format": (
        lambda: changed(
            (STYLES, "<fonts", f'<numFmts><numFmt numFmtId="0" formatCode="{"[" * 10**6}"/></numFmts><fonts')
        ),
        "1",
    ),
    "entities": (
        lambda: changed((STRINGS, "<sst", '<!DOCTYPE sst [<!ENTITY a "aa">]><sst')),
        "sheet_damaged",
    ),
}


@pytest.mark.parametrize("kind", SWELLING)
def test_a_small_file_that_swells_is_read_or_refused_within_a_gigabyte(tmp_path, kind):
    build, result = SWELLING[kind]
    (path := tmp_path / "bogen").write_bytes(build())
    assert path.stat().st_size < 50_000
    assert subprocess.check_output([sys.executable, "-c", READ, path], text=True).strip() == result
