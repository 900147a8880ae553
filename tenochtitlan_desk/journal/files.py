"""Journal files (.tdj): three lines of text, then the entries as gzipped JSON lines. See docs/journal.md."""

import gzip
import io
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tenochtitlan_desk.journal.whole_file import write_whole
from tenochtitlan_desk.rules.entry import LARGEST_NUMBER, LONGEST_BODY, Entry, decode_entry
from tenochtitlan_desk.rules.refusal import Refusal

ENDING = ".tdj"
FORMAT = 1
MOST_ENTRIES = 1_000_000
MOST_BYTES = 500_000_000
"""Of the file, and of its entries once unpacked."""

_SIGNATURE = b"Tenochtitlan Desk journal "
_FIRST_LINE = re.compile(_SIGNATURE + rb"([1-9][0-9]*)\n")
_LONGEST_HEADER = 4096
_LONGEST_LINE = 6 * LONGEST_BODY + 4096  # JSON spells a character in up to six bytes.
_BATCH = 500  # Encoding holds the interpreter; between batches the screen's thread gets its turn.


class Label(Struct, frozen=True):
    """Who wrote the file. `game` was current there, and `master` says whether the writer was its master."""

    game: str = ""
    device: str = ""
    name: str = ""
    master: bool = False
    wall_ms: Annotated[int, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)] = 0


class Header(Struct, frozen=True):
    label: Label
    entries: Annotated[int, Meta(ge=0)]
    size: Annotated[int, Meta(ge=0)]


class JournalFile(Struct, frozen=True):
    label: Label
    entries: Sequence[Entry]


def write(path: Path, journal: JournalFile) -> None:
    entries, encode = journal.entries, msgspec.json.Encoder().encode_lines
    packer, packed, size = zlib.compressobj(level=3, wbits=31), [], 0
    for start in range(0, len(entries), _BATCH):
        lines = encode(entries[start : start + _BATCH])
        size += len(lines)
        packed.append(packer.compress(lines))
    header = Header(journal.label, len(entries), size)
    _check_limits(header, path)
    rest = b"".join([msgspec.json.encode(header), b"\n", *packed, packer.flush()])
    try:
        write_whole(path, b"%b%d\n%b\n%b" % (_SIGNATURE, FORMAT, sha256(rest).hexdigest().encode(), rest))
    except OSError as error:
        raise Refusal("file_unwritable", file=path, cause=error.strerror) from None


def read(path: Path) -> JournalFile:
    """The whole file, checked, or a refusal."""
    entries = list(entries_in(path))
    return JournalFile(peek(path).label, entries)


def entries_in(path: Path) -> Iterator[Entry]:
    """One at a time, for a file that is mostly in memory already. The checksum is verified before the first."""
    with _opened(path) as file:
        _verify(file, path)
        header = _header(file, path)
        bytes_left, entries_left = header.size, header.entries
        with io.BufferedReader(gzip.GzipFile(fileobj=file)) as lines:
            while line := lines.readline(_LONGEST_LINE):
                bytes_left, entries_left = bytes_left - len(line), entries_left - 1
                if bytes_left < 0 or entries_left < 0:
                    break
                yield decode_entry(line)
        if bytes_left or entries_left:
            raise Refusal("file_damaged", file=path.name)


def is_covered(path: Path, newer: JournalFile, *, if_damaged: bool = False) -> bool:
    """Whether `newer` holds all entries of the file. Of one that cannot be read, that is not known."""
    held = set(newer.entries)
    try:
        return all(entry in held for entry in entries_in(path))
    except Refusal as refusal:
        return if_damaged and refusal.code == "file_damaged"


def numbered(path: Path) -> Iterator[Path]:
    """`Blau.tdj`, `Blau (2).tdj` and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem} ({number})")


def is_damaged(path: Path) -> bool:
    """Judged by the checksum alone, which is quick. A file that cannot be opened just now is not damaged."""
    try:
        with _opened(path) as file:
            _verify(file, path)
    except Refusal as refusal:
        return refusal.code not in ("file_missing", "file_unreadable")
    return False


def peek(path: Path) -> Header:
    """What a file says of itself, for lists. Nothing is checked against the checksum."""
    with _opened(path) as file:
        _checksum(file, path)
        return _header(file, path)


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, gzip.BadGzipFile, zlib.error, EOFError):
        raise Refusal("file_damaged", file=path.name) from None
    except FileNotFoundError:
        raise Refusal("file_missing", file=path) from None
    except OSError as error:
        raise Refusal("file_unreadable", file=path, cause=error.strerror) from None


def _verify(file: io.BufferedReader, path: Path) -> None:
    """Leaves the file at its header."""
    checksum = _checksum(file, path)
    start = file.tell()
    if file_digest(file, sha256).hexdigest().encode() != checksum:
        raise Refusal("file_damaged", file=path.name)
    file.seek(start)


def _checksum(file: io.BufferedReader, path: Path) -> bytes:
    first = file.readline(64)
    match = _FIRST_LINE.fullmatch(first)
    if match is None:
        # A stick pulled early leaves an empty file, or a beginning.
        if _SIGNATURE.startswith(first[: len(_SIGNATURE)]):
            raise Refusal("file_damaged", file=path.name)
        raise Refusal("file_foreign", file=path.name)
    if int(match[1]) > FORMAT:
        raise Refusal("file_newer", file=path.name)
    if os.fstat(file.fileno()).st_size > MOST_BYTES:
        raise _too_large(path)
    return file.readline(65).removesuffix(b"\n")


def _header(file: io.BufferedReader, path: Path) -> Header:
    header = msgspec.json.decode(file.readline(_LONGEST_HEADER), type=Header)
    _check_limits(header, path)
    return header


def _check_limits(header: Header, path: Path) -> None:
    if header.entries > MOST_ENTRIES or header.size > MOST_BYTES:
        raise _too_large(path)


def _too_large(path: Path) -> Refusal:
    return Refusal("file_too_large", file=path.name, entries=MOST_ENTRIES, megabytes=MOST_BYTES // 1_000_000)
