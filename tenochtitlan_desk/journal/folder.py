"""The files of the data folder, and the lock that lets one process at a time write to it."""

import errno
import os
import sqlite3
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

_BAD_SECTOR = (23, 1117)  # Windows: ERROR_CRC and ERROR_IO_DEVICE.


def content_of(path: Path) -> bytes:
    """A file that is gone, or lies on a bad sector, holds nothing."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        if error.errno == errno.EIO or getattr(error, "winerror", 0) in _BAD_SECTOR:
            return b""
        raise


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
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise Refusal("already_open", path=folder) from None
            raise Refusal("journal_unusable", path=folder, cause=error) from error

    def _take(self, folder: Path) -> None:
        self._connection = sqlite3.connect(folder / LOCK, timeout=0)
        try:
            self._connection.execute("PRAGMA journal_mode = OFF").close()
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self.release()
            raise

    def release(self) -> None:
        self._connection.close()
