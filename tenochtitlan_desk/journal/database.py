"""The SQLite database of one device: append-only entries, and a few values that belong to the device alone."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from sqlalchemy import (
    URL,
    Column,
    Connection,
    Executable,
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

from tenochtitlan_desk.journal.backups import backups_in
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
# Our statements are fixed, so a plain error means a changed schema. The driver gives no code for garbled text.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, 0)


def connect(path: Path | None, *, immutable: bool = False, **options: object) -> Connection:
    """A connection to a SQLite file, or with None to a database in memory."""
    url = URL.create("sqlite", database=str(path) if path else None)
    if path and immutable:
        url = url.set(database=path.absolute().as_uri(), query={"uri": "true", "immutable": "1"})
    return create_engine(url, poolclass=NullPool, connect_args=options).connect()


def _seal(key: str, value: bytes) -> bytes:
    return hash_of(key.encode() + b"=" + value)


def _was_emptied(path: Path) -> bool:
    """SQLite takes a file of at most one byte for a new database. Backups beside it show that it was not."""
    return path.is_file() and path.stat().st_size <= 1 and bool(backups_in(path.parent))


def _is_write_protected(path: Path) -> bool:
    """Even to read, SQLite creates the log if there is none, unless it is told that the file cannot change."""
    return not os.access(path.parent, os.W_OK) and not path.with_name(f"{path.name}-wal").exists()


class Database:
    """One connection. With `read_only` it changes nothing, and may run beside the writing process."""

    def __init__(self, path: Path | None, *, read_only: bool = False) -> None:
        self.path = path
        self._writes = self._writes_seen = 0
        if path and _was_emptied(path):
            raise Refusal("journal_damaged", path=path)
        with self._refusing("journal_unusable"):
            self.connection = connect(path, immutable=bool(path and read_only and _is_write_protected(path)))
            try:
                self._prepare(read_only)
            except BaseException:
                self.connection.close()
                raise

    def _prepare(self, read_only: bool) -> None:
        run = self.connection.exec_driver_sql
        if read_only:
            run("PRAGMA query_only = ON")
        self._blank = not run("SELECT count(*) FROM sqlite_master").scalar_one()
        if not self._blank:
            if run("PRAGMA application_id").scalar_one() != APPLICATION_ID:
                raise Refusal("journal_foreign", path=self.path)
            if run("PRAGMA user_version").scalar_one() > FORMAT:
                raise Refusal("journal_newer", path=self.path)
            if run("PRAGMA quick_check(1)").scalar_one() != "ok":
                raise Refusal("journal_damaged", path=self.path)
        if not read_only:
            run("PRAGMA page_size = 16384")  # Fewer writes in a merge. It applies to a new file only.
            run("PRAGMA journal_mode = WAL").close()
            run("PRAGMA synchronous = FULL")
            run(f"PRAGMA wal_autocheckpoint = {_MOST_LOG_PAGES}").close()
            if self._blank:
                # The driver opens no transaction for DDL by itself, and half a schema would look foreign.
                run("BEGIN")
                _TABLES.create_all(self.connection, checkfirst=False)
                for statement in _GUARDS:
                    run(statement)
                self._blank = False
        self.connection.commit()

    def entries(self) -> list[Entry]:
        """Every entry, each checked against its hash. A gap in the row numbers is damage too."""
        entries = []
        rows = self._read(select(_ENTRIES).order_by(_ENTRIES.c.number))
        for expected, (number, line, digest) in enumerate(rows, 1):
            if number != expected or not isinstance(line, bytes) or hash_of(line) != digest:
                raise Refusal("journal_damaged", path=self.path)
            try:
                entries.append(decode_entry(line))
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise Refusal("journal_damaged", path=self.path) from None
        return entries

    def local_values(self) -> dict[str, bytes]:
        values = {}
        for key, value, digest in self._read(select(_LOCAL)):
            if not isinstance(key, str) or not isinstance(value, bytes) or _seal(key, value) != digest:
                raise Refusal("journal_damaged", path=self.path)
            values[key] = value
        return values

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes] | None = None) -> None:
        """All of it is on disk when this returns. Otherwise it refuses."""
        with self._refusing("write_failed"), self.connection.begin():
            for start in range(0, len(entries), _ROWS_PER_INSERT):
                self._insert(entries[start : start + _ROWS_PER_INSERT])
            if local:
                values = [
                    {"key": key, "value": value, "hash": _seal(key, value)} for key, value in local.items()
                ]
                self.connection.execute(_SET_LOCAL, values)
        self._writes += len(entries) + len(local or ())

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
        if len(entries) < _ROWS_PER_INSERT:
            self.connection.execute(
                _ADD_ENTRY, [{"line": line, "hash": hash_of(line)} for line in map(line_of, entries)]
            )
            return
        # The driver binds a bytearray at once, where for bytes it first searches for an adapter.
        values = [bytearray(value) for line in map(line_of, entries) for value in (line, hash_of(line))]
        rows = ", ".join(["(?, ?)"] * len(entries))
        self.connection.exec_driver_sql(f"INSERT INTO entries (line, hash) VALUES {rows}", tuple(values))

    def _read(self, query: Executable) -> Sequence[Sequence[object]]:
        if self._blank:
            return []
        with self._refusing("journal_unusable"), self.connection.begin():
            return self.connection.execute(query).all()

    @contextmanager
    def _refusing(self, code: Code) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            if code != "write_failed" and getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                code = "journal_damaged"
            raise Refusal(code, path=self.path, cause=str(error.orig)) from error
        except UnicodeDecodeError as error:  # SQLite's message quotes a garbled schema.
            raise Refusal("journal_damaged", path=self.path) from error
