"""The data folder, and the lock that lets one process at a time write to it."""

import sqlite3
from pathlib import Path

from tenochtitlan_desk.rules.refusal import Refusal

DATABASE = "journal.sqlite"


class FolderLock:
    """An exclusive SQLite transaction on an empty file: portable, and gone when the process dies."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(folder / "writer.lock", timeout=0)
        except (OSError, sqlite3.Error) as error:
            raise Refusal("journal_unusable", path=folder, cause=error) from error
        try:
            self._connection.execute("PRAGMA journal_mode = OFF").close()
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.release()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Refusal("already_open", path=folder) from None
            raise Refusal("journal_unusable", path=folder, cause=error) from error

    def release(self) -> None:
        self._connection.close()
