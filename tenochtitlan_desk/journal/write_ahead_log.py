"""The database as SQLite would see it, put together in memory from its file and its write-ahead log.

SQLite cannot be asked for this. It stops at the first bad frame of a log without a word, and on closing deletes the
log with all that stood behind that frame. It also needs room on the disk, even to read.
The format is described at https://sqlite.org/fileformat2.html#the_write_ahead_log.
"""

import struct
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from msgspec import Struct

_HEADER = struct.Struct(">IIII8sII")
_FRAME_HEADER = struct.Struct(">II8sII")
_BYTE_ORDERS = {0x377F0682: "<II", 0x377F0683: ">II"}
_PAGE_SIZES = [2**power for power in range(9, 17)]
_READ_BEFORE_THE_LOG = 24

_Checksum = tuple[int, int]


class _Frame(Struct, frozen=True, kw_only=True):
    page_number: int
    pages_after_commit: int
    """Zero unless the frame ends a transaction."""
    salt: bytes
    """Differs in frames that are left over from before the log began anew."""
    checksum: _Checksum
    page: memoryview


class Replay(Struct, frozen=True):
    image: bytes
    broken: bool = False
    """Whether the log goes on behind a bad spot. The image then holds those later frames too, unchecked."""


def replay(database: bytes, log: bytes) -> Replay:
    if len(log) < _HEADER.size or log.count(0) == len(log):
        return Replay(database)
    magic, _, page_size, _, salt, *stated = _HEADER.unpack_from(log)
    order = _BYTE_ORDERS.get(magic, "<II")
    checksum = _checksum(order, (0, 0), log[:24])
    if magic not in _BYTE_ORDERS or list(checksum) != stated or page_size not in _PAGE_SIZES:
        page_size = int.from_bytes(database[16:18])
        frames = list(dropwhile(lambda frame: not frame.page_number, _frames(log, page_size)))
        return Replay(_applied(database, (frame for frame in frames if frame.salt == frames[0].salt)), True)
    frames = list(_frames(log, page_size))
    good = 0
    for frame in frames:
        if frame.salt != salt:
            break
        checksum = _checksum(order, checksum, struct.pack(">II", frame.page_number, frame.pages_after_commit))
        checksum = _checksum(order, checksum, frame.page)
        if checksum != frame.checksum:
            break
        good += 1
    behind = [frame for frame in frames[good:] if frame.salt == salt]
    # A power cut can tear the last transaction, and only that one.
    broken = sum(bool(frame.pages_after_commit) for frame in behind) > 1
    return Replay(_applied(database, frames[:good] + behind if broken else frames[:good]), broken)


def _frames(log: bytes, page_size: int) -> Iterator[_Frame]:
    size = _FRAME_HEADER.size + page_size
    for start in range(_HEADER.size, len(log) - size + 1, size) if page_size in _PAGE_SIZES else ():
        number, pages, salt, first, second = _FRAME_HEADER.unpack_from(log, start)
        page = memoryview(log)[start + _FRAME_HEADER.size : start + size]
        yield _Frame(
            page_number=number, pages_after_commit=pages, salt=salt, checksum=(first, second), page=page
        )


def _checksum(order: str, before: _Checksum, content: bytes | memoryview) -> _Checksum:
    first, second = before
    for one, other in struct.iter_unpack(order, content):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second


def _applied(database: bytes, frames: Iterable[_Frame]) -> bytes:
    committed: dict[int, memoryview] = {}
    pending: dict[int, memoryview] = {}
    pages = size = 0
    for frame in frames:
        pending[frame.page_number] = frame.page
        if frame.pages_after_commit:
            committed |= pending
            pending, pages, size = {}, frame.pages_after_commit, len(frame.page)
    if not committed:
        return database
    pages = min(pages, len(database) // size + 1 + len(committed))
    stored = (database[index * size : (index + 1) * size].ljust(size, b"\0") for index in range(pages))
    image = b"".join(committed.get(number, page) for number, page in enumerate(stored, 1))
    # Damage to the start of the file stops SQLite even where the log holds a newer first page.
    return database[:_READ_BEFORE_THE_LOG].ljust(_READ_BEFORE_THE_LOG, b"\0") + image[_READ_BEFORE_THE_LOG:]
