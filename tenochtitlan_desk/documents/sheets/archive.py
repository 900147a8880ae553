"""The ZIP archive of a workbook. It unpacks no more than real workbooks of its size hold, so a small file is quick."""

import io
import zipfile

from tenochtitlan_desk.rules.refusal import Refusal

MOST_UNPACKED = 200_000_000
MOST_ELEMENTS = 2_500_000
_OF_NUMBERS = (".iwa", "index.zip", ".iwph", "buildversionhistory.plist")
_MANIFEST = "META-INF/manifest.xml"


class Archive:
    """Its parts go by their names in any letter case."""

    def __init__(self, content: bytes, name: str) -> None:
        self._zip, self._name = zipfile.ZipFile(io.BytesIO(content)), name
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        if sum(part.file_size for part in self._zip.infolist()) > MOST_UNPACKED:
            raise Refusal("paper_too_large", file=name, megabytes=MOST_UNPACKED // 1_000_000)
        self.is_ods = self.has("content.xml")
        # ODS names no cell by its place, so it packs far better. It is also read without being kept in memory.
        packing, most_bytes = (8, MOST_UNPACKED) if self.is_ods else (1, 80_000_000)
        self._bytes = min(most_bytes, 20_000_000 + 30 * packing * len(content))
        self._elements = min(MOST_ELEMENTS, packing * (300_000 + len(content)))
        if any(part.endswith(_OF_NUMBERS) for part in self.parts):
            raise Refusal("sheet_numbers", file=name)
        locked = any(part.flag_bits & 1 for part in self.parts.values()) or self.has("encrypted-package")
        if locked or (self.has(_MANIFEST) and b"encryption-data" in self.read(_MANIFEST)):
            raise Refusal("sheet_locked", file=name)

    def has(self, part: str) -> bool:
        return part.lower() in self.parts

    def spend(self, elements: int) -> None:
        self._elements -= elements
        if self._bytes < 0 or self._elements < 0:
            raise Refusal("sheet_swells", file=self._name)

    def unpack(self, part: str) -> bytes:
        with self._zip.open(self.parts[part.lower()]) as file:
            content = file.read(self._bytes + 1)
        self._bytes -= len(content)
        self.spend(20)
        return content

    def read(self, part: str) -> bytes:
        """XML that defines no entities, with which it could swell once more."""
        xml = self.unpack(part)
        self.spend(xml.count(b"<") - xml.count(b"</"))
        if b"<!ENTITY" in xml or b"\0" in xml:
            raise Refusal("sheet_damaged", file=self._name)
        return xml
