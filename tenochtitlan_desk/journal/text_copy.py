"""The text copy of the journal: a file that grows by one checked line with every commit.

    8c1d02aa [7,[["<game>","<stream>",3,…]],{"game":"\\"<game>\\""}]

Damage costs the lines that it touches and no others.
"""

import io
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from tenochtitlan_desk.rules.entry import Entry, decode_entry

_ENTRIES_PER_LINE = 100
_PREFIX = len("8c1d02aa ")


class Commit(Struct, frozen=True, array_like=True, gc=False):
    revision: int
    """Goes up with each commit that changes a local value."""
    entries: Sequence[Entry]
    values: dict[str, str]


_decode = msgspec.json.Decoder(tuple[int, list[msgspec.Raw], dict[str, str]]).decode
_encode_into = msgspec.json.Encoder().encode_into


def line_for(revision: int, entries: Sequence[Entry], values: Mapping[str, bytes]) -> bytearray:
    """Built in place, since the line of a merge can hold a whole journal."""
    line = bytearray(_PREFIX)
    _encode_into(Commit(revision, entries, {key: value.decode() for key, value in values.items()}), line, -1)
    line[:_PREFIX] = b"%08x " % crc32(memoryview(line)[_PREFIX:])
    line += b"\n"
    return line


def whole_copy(revision: int, entries: Sequence[Entry], values: Mapping[str, bytes]) -> bytes:
    text = io.BytesIO()
    for start in range(0, len(entries), _ENTRIES_PER_LINE):
        text.write(line_for(0, entries[start : start + _ENTRIES_PER_LINE], {}))
    text.write(line_for(revision, (), values))
    return text.getvalue()


def commits_in(text: bytes, known: dict[Entry, Entry]) -> Iterator[tuple[int, int, Commit]]:
    """Each line that passes its check, with where it starts and ends.

    Its entries are added to `known`, and one that is there already is not kept in memory twice.
    """
    start = 0
    while end := text.find(b"\n", start) + 1:
        json = memoryview(text)[start + _PREFIX : end - 1]
        if text.startswith(b"%08x " % crc32(json), start):
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                revision, lines, values = _decode(json)
                entries = [known.setdefault(entry, entry) for entry in map(decode_entry, lines)]
                yield start, end, Commit(revision, entries, values)
        start = end


class CopyWriter:
    """A line counts once `keep` is called. Until then `take_back` removes it, and so does the next `append`."""

    def __init__(self, path: Path, end: int) -> None:
        self._file = path.open("r+b", buffering=0)
        self._end = end
        self._has_loose_end = self._file.seek(0, os.SEEK_END) != end
        with suppress(OSError):  # The first commit says so.
            os.fsync(self._file.fileno())  # A killed program may have left its last line unflushed.

    def append(self, line: bytearray) -> None:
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
