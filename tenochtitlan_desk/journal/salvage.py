"""Damaged files: keeping them unchanged in `damaged-N`, and reading what can still be trusted."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from tenochtitlan_desk.journal.folder import DATABASE, LOG, SECOND_COPY, content_of
from tenochtitlan_desk.journal.second_copy import read_copy
from tenochtitlan_desk.journal.whole_file import move
from tenochtitlan_desk.rules.entry import Entry, decode_entry, hash_of

# SQLite stores a row as its column types, the last of them 0x2c for the hash, then the line, then the hash.
_ROW = re.compile(rb'\x2c(\["[^\x00-\x1f]{,4096}?\}"\])(.{16})', re.DOTALL)


def next_aside(folder: Path) -> Path:
    """The folder for the next damaged files. It is made when the first of them goes there."""
    return next(path for number in count(1) if not (path := folder / f"damaged-{number}").exists())


def set_aside(path: Path, aside: Path) -> None:
    if path.exists():
        aside.mkdir(exist_ok=True)
        move(path, aside / path.name)


def replace_keeping(new: Path, path: Path, aside: Path) -> None:
    """Where the file system allows a second name for a file, `path` is not missing even for a moment."""
    if path.exists():
        aside.mkdir(exist_ok=True)
        try:
            os.link(path, aside / path.name)
        except OSError:
            set_aside(path, aside)
    move(new, path)


def intact_rows(content: bytes) -> list[Entry]:
    """The entries that match their hash in the raw bytes of a database or log: SQLite stops at a bad page."""
    entries = []
    for line, digest in dict.fromkeys(_ROW.findall(content)):
        if hash_of(line) == digest:
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                entries.append(decode_entry(line))
    return entries


def entries_set_aside(folder: Path) -> Iterator[Entry]:
    for aside in sorted(folder.glob("damaged-*")):
        with suppress(OSError):
            for name in (DATABASE, LOG):
                yield from intact_rows(content_of(aside / name))
            for commit in read_copy(content_of(aside / SECOND_COPY)).commits:
                yield from commit.entries
