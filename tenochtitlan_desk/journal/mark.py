"""The mark: one line that says how far both copies of the journal have come.

A copy that ends before the mark was cut or replaced by an older one. The mark is set after each commit without
waiting for the disk, so a crash can leave it behind the copies, but never ahead of them.
"""

import re
from zlib import crc32

from msgspec import Struct

_LINE = re.compile(rb"(([0-9]{12}) ([0-9]{12}) ([0-9a-f]{8})) ([0-9a-f]{8})\n")


class Mark(Struct, frozen=True):
    revision: int = 0
    entries: int = 0
    seal: int = 0
    """The CRC-32 of the database's file if, after closing, that was found to equal the second copy."""

    def line(self) -> bytes:
        """Always of one length, so that it is overwritten in place."""
        text = b"%012d %012d %08x" % (self.revision, self.entries, self.seal)
        return b"%b %08x\n" % (text, crc32(text))

    def is_beyond(self, revision: int, entries: int) -> bool:
        return self.revision > revision or self.entries > entries


def read_mark(content: bytes) -> Mark | None:
    match = _LINE.fullmatch(content)
    if match is None or crc32(match[1]) != int(match[5], 16):
        return None
    return Mark(int(match[2]), int(match[3]), int(match[4], 16))
