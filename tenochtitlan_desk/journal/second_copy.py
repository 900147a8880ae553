"""The second copy of the journal: a text file that grows by one checked line with every commit.

    8c1d02aa [7,[["<game>","<stream>",3,…]],{"game":"\\"<game>\\""}]

Damage costs the lines that it touches and no others.
"""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from tenochtitlan_desk.rules.entry import Entry

_ENTRIES_PER_LINE = 100


class Commit(Struct, frozen=True, array_like=True, gc=False):
    revision: int
    """Goes up with each commit that changes a local value."""
    entries: Sequence[Entry]
    values: dict[str, str]


class Copy(Struct, frozen=True):
    commits: list[Commit]
    end: int
    """Where the last good line ends. A write that was interrupted leaves a piece of a line behind that."""
    has_holes: bool


_decode = msgspec.json.Decoder(Commit).decode


def line_for(revision: int, entries: Sequence[Entry], values: Mapping[str, bytes]) -> bytes:
    text = msgspec.json.encode(
        Commit(revision, entries, {key: value.decode() for key, value in values.items()})
    )
    return b"%08x %b\n" % (crc32(text), text)


def whole_copy(revision: int, entries: Sequence[Entry], values: Mapping[str, bytes]) -> bytes:
    starts = range(0, len(entries), _ENTRIES_PER_LINE)
    lines = [line_for(0, entries[start : start + _ENTRIES_PER_LINE], {}) for start in starts]
    return b"".join([*lines, line_for(revision, (), values)])


def read_copy(content: bytes) -> Copy:
    commits, position, end, has_holes = [], 0, 0, False
    for line in content.split(b"\n")[:-1]:
        start, position, text = position, position + len(line) + 1, line[9:]
        if line[:9] == b"%08x " % crc32(text):
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                commits.append(_decode(text))
                has_holes |= start != end
                end = position
    return Copy(commits, end, has_holes)


class CopyWriter:
    """A line counts once `keep` is called. Until then `take_back` removes it, and so does the next `append`."""

    def __init__(self, path: Path, end: int) -> None:
        self._file = path.open("r+b", buffering=0)
        self._end = end
        self._has_loose_end = self._file.seek(0, os.SEEK_END) != end

    def append(self, line: bytes) -> None:
        self.take_back()
        self._has_loose_end = True
        rest = memoryview(line)
        while rest:
            rest = rest[self._file.write(rest) :]
        os.fsync(self._file.fileno())

    def keep(self) -> None:
        self._end, self._has_loose_end = self._file.tell(), False

    def take_back(self) -> None:
        if self._has_loose_end:
            self._file.truncate(self._file.seek(self._end))
            os.fsync(self._file.fileno())
            self._has_loose_end = False

    def close(self) -> None:
        self._file.close()
