"""The SQLite database of one device: append-only entries, and a few values that belong to the device alone."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import cast

import msgspec
from msgspec import Struct
from sqlalchemy import (
    URL,
    Column,
    Connection,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    create_engine,
    insert,
    select,
)
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from tenochtitlan_desk.rules.codes import Code
from tenochtitlan_desk.rules.entry import Entry, decode_entry, hash_of, line_of
from tenochtitlan_desk.rules.refusal import Refusal

APPLICATION_ID = 0x54446B31
FORMAT = 1

# Moving the write-ahead log into the database takes longer than a frame. `checkpoint_if_quiet` does it between
# trades; SQLite does it inside a commit only at a size that a catch-up of 10,000 entries stays under.
_WRITES_PER_CHECKPOINT = 100
_MOST_LOG_PAGES = 4_000
_ROWS_PER_INSERT = 100

_TABLES = MetaData()
_ENTRIES = Table(
    "entries",
    _TABLES,
    Column("number", Integer, primary_key=True),
    Column("line", LargeBinary, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)
_LOCAL = Table(
    "local",
    _TABLES,
    Column("key", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
_ADD_ENTRY = insert(_ENTRIES)
_SET_LOCAL = insert(_LOCAL).prefix_with("OR REPLACE")
# Core has no words for triggers and pragmas.
_GUARDS = (
    "CREATE TRIGGER no_update BEFORE UPDATE ON entries BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON entries BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
# SQLite's message may quote a garbled schema, and a garbled size may ask for more memory than there is.
_UNREADABLE = (DBAPIError, sqlite3.Error, UnicodeDecodeError, MemoryError)
_WITHOUT_LOG, _WITH_LOG = b"\1\1", b"\2\2"
# One engine for all databases in memory, so that each statement is compiled once.
_IN_MEMORY = create_engine("sqlite://", poolclass=NullPool)


class Rows(Struct, kw_only=True):
    """What could be read of a database. Each entry and value matches its hash."""

    entries: list[Entry] = []
    values: dict[str, bytes] = {}
    trouble: Code | None = None
    format: int = FORMAT


class Database:
    """The connection that writes. With no path the database is in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._writes = self._writes_seen = 0
        url = URL.create("sqlite", database=str(path))
        with self._refusing("journal_unusable"):
            self.connection = (create_engine(url, poolclass=NullPool) if path else _IN_MEMORY).connect()
            try:
                self._prepare()
            except BaseException:
                self.connection.close()
                raise

    def _prepare(self) -> None:
        run = self.connection.exec_driver_sql
        run("PRAGMA page_size = 16384")  # Fewer writes in a merge. It applies to a new file only.
        run("PRAGMA journal_mode = WAL").close()
        run("PRAGMA synchronous = FULL")
        run(f"PRAGMA wal_autocheckpoint = {_MOST_LOG_PAGES}").close()
        if _is_blank(self.connection):
            # The driver opens no transaction for DDL by itself, and half a schema would look foreign.
            run("BEGIN")
            _TABLES.create_all(self.connection, checkfirst=False)
            for statement in _GUARDS:
                run(statement)
        self.connection.commit()

    def entries(self) -> list[Entry]:
        with self.connection.begin():
            rows = _read(self.connection)
        if rows.trouble:
            raise Refusal(rows.trouble, path=self._path)
        return rows.entries

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        """All of it is on disk when this returns. Otherwise it refuses."""
        with self._refusing("write_failed"), self.connection.begin():
            for start in range(0, len(entries), _ROWS_PER_INSERT):
                self._insert(entries[start : start + _ROWS_PER_INSERT])
            if local:
                rows = [
                    {"key": key, "value": value, "hash": _hash(key, value)} for key, value in local.items()
                ]
                self.connection.execute(_SET_LOCAL, rows)
        self._writes += len(entries) + len(local)

    def checkpoint_if_quiet(self) -> None:
        """Acts only if nothing was written since the last call. After a failure the log still holds it all."""
        if self._writes == self._writes_seen >= _WRITES_PER_CHECKPOINT:
            self._writes = 0
            with suppress(DBAPIError), self.connection.begin():
                self.connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
        self._writes_seen = self._writes

    def close(self) -> None:
        self.connection.close()

    def _insert(self, entries: Sequence[Entry]) -> None:
        lines = map(line_of, entries)
        if len(entries) < _ROWS_PER_INSERT:
            self.connection.execute(_ADD_ENTRY, [{"line": line, "hash": hash_of(line)} for line in lines])
            return
        # The one raw statement, for merges; the benchmark `storing` shows what it saves.
        # The driver binds a bytearray at once, where for bytes it first searches for an adapter.
        values = [bytearray(value) for line in lines for value in (line, hash_of(line))]
        rows = ", ".join(["(?, ?)"] * len(entries))
        self.connection.exec_driver_sql(f"INSERT INTO entries (line, hash) VALUES {rows}", tuple(values))

    @contextmanager
    def _refusing(self, code: Code) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise Refusal(code, path=self._path, cause=str(error.orig)) from error


def image_of(entries: Sequence[Entry], values: Mapping[str, bytes]) -> bytes:
    """The bytes of a new database file."""
    with closing(Database(None)) as database:
        database.commit(entries, values)
        return _driver(database.connection).serialize()


def read_image(image: bytes) -> Rows:
    """Reads the bytes of a database file, and touches no disk."""
    if not image:
        return Rows()
    if image[18:20] not in (_WITHOUT_LOG, _WITH_LOG):
        return Rows(trouble="journal_damaged")
    with _IN_MEMORY.connect() as connection:
        _driver(connection).deserialize(b"".join([image[:18], _WITHOUT_LOG, memoryview(image)[20:]]))
        return _read(connection)


def _read(connection: Connection) -> Rows:
    rows, run = Rows(), connection.exec_driver_sql
    try:
        if _is_blank(connection):
            return rows
        if run("PRAGMA application_id").scalar_one() != APPLICATION_ID:
            return Rows(trouble="journal_foreign")
        rows.format = run("PRAGMA user_version").scalar_one()
        if rows.format > FORMAT:
            return Rows(trouble="journal_newer", format=rows.format)
        sound = rows.format == FORMAT
        for key, value, digest in connection.execute(select(_LOCAL)).all():
            if isinstance(key, str) and isinstance(value, bytes) and _hash(key, value) == digest:
                rows.values[key] = value
            else:
                sound = False
        found = connection.execute(select(_ENTRIES).order_by(_ENTRIES.c.number)).all()
        for expected, (number, line, digest) in enumerate(found, 1):
            if isinstance(line, bytes) and hash_of(line) == digest:
                rows.entries.append(decode_entry(line))
            sound = sound and number == expected == len(rows.entries)
        if sound and run("PRAGMA quick_check(1)").scalar_one() == "ok":
            return rows
    except (*_UNREADABLE, msgspec.DecodeError):
        pass
    rows.trouble = "journal_damaged"
    return rows


def _is_blank(connection: Connection) -> bool:
    return not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar_one()


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _hash(key: str, value: bytes) -> bytes:
    return hash_of(key.encode() + b"=" + value)
