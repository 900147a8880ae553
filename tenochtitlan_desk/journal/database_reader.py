"""Reads the database, and checks every row against its hash.

This uses plain `sqlite3`. Every start reads the database before its first frame, and importing SQLAlchemy alone
takes as long as showing a bare window.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import msgspec
from msgspec import Struct

from tenochtitlan_desk.journal.folder import DATABASE, LOG, LOG_INDEX, ROLLBACK
from tenochtitlan_desk.rules.entry import Entry, decode_entry, hash_of
from tenochtitlan_desk.rules.refusal_codes import Code

APPLICATION_ID = 0x54446B31
FORMAT = 1
REVISION = "revision"
"""The key under which the database keeps the revision of its local values."""

_HEADER_BYTES = 100
_NO_ACCESS = (
    *("SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_PERM", "SQLITE_FULL"),
    *("SQLITE_READONLY", "SQLITE_IOERR_SHM", "SQLITE_IOERR_LOCK"),
)


class Rows(Struct, kw_only=True):
    """What could be read of a database."""

    entries: list[Entry] = []
    values: dict[str, bytes] = {}
    revision: int = 0
    format: int = FORMAT
    was_closed: bool
    """SQLite removes its log on closing, once all of it is flushed into the database."""
    trouble: Code | None = None
    no_access: str = ""
    """Why SQLite could not get at the files, which says nothing against what they hold."""


def read_database(folder: Path) -> Rows:
    """Changes neither the database nor its log, so that a damaged one can be kept as it was found."""
    path, has_log = folder / DATABASE, (folder / LOG).exists()
    rows = Rows(was_closed=not has_log and not (folder / LOG_INDEX).exists())
    size = path.stat().st_size if path.exists() else 0
    if size < _HEADER_BYTES:  # SQLite would take this for a new database, and delete the log.
        rows.trouble = "journal_damaged" if size or has_log else None
    else:
        # Unless it is told that the file is immutable, SQLite makes a log even to read, and a full disk has no room.
        uri = f"file:{quote(bytes(path), safe='')}?{'mode=ro' if has_log else 'immutable=1'}"
        try:
            with closing(sqlite3.connect(uri, uri=True)) as connection:
                rows.trouble = _read(connection, rows)
        # SQLite's message may quote a garbled schema, and a garbled size may ask for more memory than there is.
        except (sqlite3.Error, UnicodeDecodeError, MemoryError, msgspec.DecodeError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_NO_ACCESS):
                rows.no_access = str(error)
            else:
                rows.trouble = "journal_damaged"
    if (
        folder / ROLLBACK
    ).exists() and not has_log:  # Making the file was interrupted, and SQLite will undo that.
        rows.trouble = None
    rows.revision = int(rows.values.pop(REVISION, 0))
    return rows


def value_hash(key: str, value: bytes) -> bytes:
    return hash_of(key.encode() + b"=" + value)


def _read(connection: sqlite3.Connection, rows: Rows) -> Code | None:
    def ask(query: str) -> int | str:
        answer: int | str = connection.execute(query).fetchone()[0]
        return answer

    connection.execute("BEGIN")  # One moment of a database that the app may be writing.
    if not ask("SELECT count(*) FROM sqlite_master"):
        return None
    if ask("PRAGMA application_id") != APPLICATION_ID:
        return "journal_foreign"
    rows.format = int(ask("PRAGMA user_version"))
    if rows.format > FORMAT:
        return "journal_newer"
    sound = rows.format == FORMAT
    for key, value, digest in connection.execute("SELECT key, value, hash FROM local"):
        if isinstance(key, str) and isinstance(value, bytes) and value_hash(key, value) == digest:
            rows.values[key] = value
        else:
            sound = False
    found = connection.execute("SELECT number, line, hash FROM entries ORDER BY number")
    for expected, (number, line, digest) in enumerate(found, 1):
        if isinstance(line, bytes) and hash_of(line) == digest:
            rows.entries.append(decode_entry(line))
        sound = sound and number == expected == len(rows.entries)
    return None if sound and ask("PRAGMA quick_check(1)") == "ok" else "journal_damaged"
