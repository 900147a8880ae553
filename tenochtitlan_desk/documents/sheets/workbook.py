"""Opens the ZIP archive of a workbook, tells its format, and unpacks no more than its size makes likely."""

import io
import zipfile
from typing import IO, Any

from tenochtitlan_desk.documents.sheets.grid import Allowance, Tab
from tenochtitlan_desk.rules.refusal import Refusal

MOST_UNPACKED = 200_000_000
MOST_ELEMENTS = 2_500_000
# Excel's "Strict Open XML" differs in its namespaces.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}


class Archive(zipfile.ZipFile):
    """Refuses to hand out more XML than a real workbook of its size holds, so a small file is read quickly."""

    def __init__(self, content: bytes, name: str) -> None:
        super().__init__(io.BytesIO(content))
        self._name = name
        self.is_ods = "content.xml" in self.namelist()
        # ODS names no cell by its place, so it packs far better. It is also read without being kept in memory.
        packing = 8 if self.is_ods else 1
        self._bytes = min(
            MOST_UNPACKED if self.is_ods else 80_000_000, 20_000_000 + 30 * packing * len(content)
        )
        self._elements = min(MOST_ELEMENTS, packing * (100_000 + len(content)))

    def open(self, name: str | zipfile.ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        with super().open(name) as part:
            xml = part.read(self._bytes + 1)
        self._bytes -= len(xml)
        self._elements -= xml.count(b"<") - xml.count(b"</")
        if self._bytes < 0 or self._elements < 0:
            raise Refusal("sheet_swells", file=self._name)
        if b"<!ENTITY" in xml or b"\0" in xml:
            raise Refusal("sheet_damaged", file=self._name)
        for strict, usual in _STRICT.items():
            xml = xml.replace(strict, usual)
        return io.BytesIO(xml)


def read_tabs(content: bytes, name: str) -> list[Tab]:
    try:
        with Archive(content, name) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise Refusal("paper_too_large", file=name, megabytes=MOST_UNPACKED // 1_000_000)
            return _tabs(archive, name)
    except Refusal:
        raise
    except Exception as error:  # The ZIP, XML and workbook libraries each have errors of their own.
        raise Refusal("sheet_damaged", file=name) from error


def _tabs(archive: Archive, name: str) -> list[Tab]:
    parts = set(archive.namelist())
    if any(part.endswith((".iwa", "Index.zip", ".iwph", "buildVersionHistory.plist")) for part in parts):
        raise Refusal("sheet_numbers", file=name)
    manifest = archive.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in parts else b""
    locked = b"encryption-data" in manifest or "encrypted-package" in parts
    if locked or any(part.flag_bits & 1 for part in archive.infolist()):
        raise Refusal("sheet_locked", file=name)
    if "xl/workbook.bin" in parts:
        raise Refusal("sheet_binary", file=name)
    if archive.is_ods:
        from tenochtitlan_desk.documents.sheets.ods import ods_tabs

        return ods_tabs(archive, Allowance(name))
    from tenochtitlan_desk.documents.sheets.xlsx import xlsx_tabs

    return xlsx_tabs(archive, Allowance(name))
