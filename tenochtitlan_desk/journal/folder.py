"""The files of the data folder, and the lock that lets one process at a time write to it."""

import errno
import os
import sqlite3
import time
from pathlib import Path

from tenochtitlan_desk.rules.refusal import Refusal

DATABASE = "journal.sqlite"
LOG = "journal.sqlite-wal"
LOG_INDEX = "journal.sqlite-shm"
SECOND_COPY = "journal.copy"
MARK = "journal.mark"
LOCK = "writer.lock"
KEY = "device-key.pem"
SPARE_KEY = "device-key.copy"

_RETRY_S = 0.2


def content_of(path: Path) -> bytes:
    """A file that is gone, or lies on a bad sector, holds nothing.

    On Windows `read` reports a bad sector as EACCES or EINVAL, so the cause tells nothing. A file that opens,
    and then fails to be read twice, is damaged. One that does not open may only be held by another program.
    """
    try:
        file = path.open("rb", buffering=0)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        if error.errno == errno.EIO:
            return b""
        raise
    with file:
        for _ in range(2):
            try:
                file.seek(0)
                return file.read()
            except OSError:
                time.sleep(_RETRY_S)
    return b""


class FolderLock:
    """An exclusive SQLite transaction on an empty file: portable, and gone when the process dies."""

    def __init__(self, folder: Path) -> None:
        self.rubbish = b""
        """What stood in the file and kept SQLite from locking it."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                self._take(folder)
            except sqlite3.DatabaseError as error:
                # SQLite locks before it reads, so nobody else holds a file that it finds damaged.
                if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                    raise
                self.rubbish = content_of(folder / LOCK)
                os.truncate(folder / LOCK, 0)
                self._take(folder)
        except (OSError, sqlite3.Error) as error:
            code = getattr(error, "sqlite_errorcode", 0)
            if code == sqlite3.SQLITE_BUSY:
                raise Refusal("already_open", path=folder) from None
            path = folder / LOCK if code == sqlite3.SQLITE_READONLY else folder
            raise Refusal("journal_unusable", path=path, cause=error) from error

    def _take(self, folder: Path) -> None:
        self._connection = sqlite3.connect(folder / LOCK, timeout=0)
        try:
            self._connection.execute("PRAGMA journal_mode = OFF").close()
            self._connection.execute("BEGIN EXCLUSIVE")
            # SQLite opens a write-protected file for reading, and then locks nothing. Only a write shows that.
            self._connection.execute("PRAGMA user_version = 0")
        except sqlite3.Error:
            self.release()
            raise

    def release(self) -> None:
        self._connection.close()
