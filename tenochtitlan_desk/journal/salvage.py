"""A damaged database: moving it out of the way, and reading what can still be trusted."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from tenochtitlan_desk.journal.folder import DATABASE
from tenochtitlan_desk.rules.entry import Entry, decode_entry, hash_of

# SQLite stores a row as its column types, the last of them 0x2c for the hash, then the line, then the hash.
_ROW = re.compile(rb'\x2c(\["[^\x00-\x1f]{,4096}?\}"\])(.{16})', re.DOTALL)


def set_aside(folder: Path) -> Path:
    """Moves the database and its log, unchanged, into a new subfolder, and returns that."""
    aside = next(path for number in count(1) if not (path := folder / f"damaged-{number}").exists())
    aside.mkdir()
    for name in (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm"):
        with suppress(FileNotFoundError):
            (folder / name).rename(aside / name)
    return aside


def intact_entries(aside: Path) -> list[Entry]:
    """The entries that match their hash, found in the raw bytes: SQLite itself stops at the first bad page."""
    entries = []
    for path in sorted(aside.iterdir()):
        with suppress(OSError):  # A bad sector in one file must not keep the backups from being restored.
            for line, digest in _ROW.findall(path.read_bytes()):
                if hash_of(line) == digest:
                    with suppress(msgspec.DecodeError, UnicodeDecodeError):
                        entries.append(decode_entry(line))
    return entries
