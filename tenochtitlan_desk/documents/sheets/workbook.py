"""Tells the format of a workbook by its parts, and reads its tabs."""

from tenochtitlan_desk.documents.sheets.archive import Archive
from tenochtitlan_desk.documents.sheets.grid import Allowance, Tab
from tenochtitlan_desk.documents.sheets.ods import ods_tabs
from tenochtitlan_desk.rules.refusal import Refusal

_OF_NUMBERS = (".iwa", "index.zip", ".iwph", "buildversionhistory.plist")
_MANIFEST = "META-INF/manifest.xml"


def read_tabs(content: bytes, name: str) -> list[Tab]:
    try:
        return _tabs(Archive(content, name), name)
    except Refusal:
        raise
    except Exception as error:  # The ZIP, XML and workbook libraries each have errors of their own.
        raise Refusal("sheet_damaged", file=name) from error


def _tabs(archive: Archive, name: str) -> list[Tab]:
    if any(part.endswith(_OF_NUMBERS) for part in archive.parts):
        raise Refusal("sheet_numbers", file=name)
    if (
        any(part.flag_bits & 1 for part in archive.parts.values())
        or archive.has("encrypted-package")
        or (archive.has(_MANIFEST) and b"encryption-data" in archive.read(_MANIFEST))
    ):
        raise Refusal("sheet_locked", file=name)
    if archive.is_ods:
        return ods_tabs(archive, Allowance(name))
    # These load openpyxl, which would slow every start.
    from tenochtitlan_desk.documents.sheets.xlsb import xlsb_tabs
    from tenochtitlan_desk.documents.sheets.xlsx import xlsx_tabs

    return (xlsb_tabs if archive.has("xl/workbook.bin") else xlsx_tabs)(archive, Allowance(name))
