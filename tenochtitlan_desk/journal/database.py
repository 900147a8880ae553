"""Writes the SQLite database: append-only entries, and a few values that belong to the device alone."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import (
    URL,
    Column,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    create_engine,
    insert,
)
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from tenochtitlan_desk.journal.database_reader import APPLICATION_ID, FORMAT, value_hash
from tenochtitlan_desk.rules.entry import Entry, hash_of, line_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

# Moving the write-ahead log into the database takes longer than a frame. `flush` does it in a pause between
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
_SET_LOCAL = insert(_LOCAL).prefix_with("OR REPLACE")
# Core has no words for triggers and pragmas.
_GUARDS = (
    "CREATE TRIGGER no_update BEFORE UPDATE ON entries BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON entries BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)


class Database:
    """The connection that writes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writes = 0
        """Since the log was last moved into the database."""
        self._is_flushed = True
        url = URL.create("sqlite", database=str(path))
        with self._refusing("journal_unusable"):
            self.connection = create_engine(url, poolclass=NullPool).connect()
            try:
                self._prepare()
            except BaseException:
                self.connection.close()
                raise

    def _prepare(self) -> None:
        run = self.connection.exec_driver_sql
        run("PRAGMA page_size = 16384")  # Fewer writes in a merge. It applies to a new file only.
        run("PRAGMA journal_mode = WAL").close()
        run("PRAGMA synchronous = NORMAL")
        run(f"PRAGMA wal_autocheckpoint = {_MOST_LOG_PAGES}").close()
        if not run("SELECT count(*) FROM sqlite_master").scalar_one():
            # The driver opens no transaction for DDL by itself, and half a schema would look foreign.
            run("BEGIN")
            _TABLES.create_all(self.connection, checkfirst=False)
            for statement in _GUARDS:
                run(statement)
        self.connection.commit()

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        """All of it outlasts a kill when this returns, and a power cut after `flush`. Otherwise it refuses."""
        with self._refusing("write_failed"), self.connection.begin():
            for start in range(0, len(entries), _ROWS_PER_INSERT):
                self._insert(entries[start : start + _ROWS_PER_INSERT])
            if local:
                rows = [
                    {"key": key, "value": value, "hash": value_hash(key, value)}
                    for key, value in local.items()
                ]
                self.connection.execute(_SET_LOCAL, rows)
        self._writes += len(entries) + len(local)
        self._is_flushed = False

    def flush(self) -> None:
        """Flushes what was committed since the last call. If that is nothing, it is a pause."""
        if self._is_flushed and self._writes < _WRITES_PER_CHECKPOINT:
            return
        run = self.connection.exec_driver_sql
        with self._refusing("write_failed"), self.connection.begin():
            if self._is_flushed:
                self._writes = 0
                run("PRAGMA wal_checkpoint(PASSIVE)").close()
            # SQLite flushes its log with a commit, so here is one that changes nothing. The first commit after a
            # checkpoint also flushes the log's new header, whatever the setting, and must not be that of a trade.
            run("PRAGMA synchronous = FULL")
            try:
                run(f"PRAGMA user_version = {FORMAT}")
            finally:
                run("PRAGMA synchronous = NORMAL")
        self._is_flushed = True

    def close(self) -> None:
        self.connection.close()

    def _insert(self, entries: Sequence[Entry]) -> None:
        # The one raw statement; the benchmark `storing` shows what it saves.
        # The driver binds a bytearray at once, where for bytes it first searches for an adapter.
        values = [bytearray(value) for line in map(line_of, entries) for value in (line, hash_of(line))]
        rows = ", ".join(["(?, ?)"] * len(entries))
        self.connection.exec_driver_sql(f"INSERT INTO entries (line, hash) VALUES {rows}", tuple(values))

    @contextmanager
    def _refusing(self, code: Code) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise Refusal(code, path=self._path, cause=str(error.orig)) from error
