"""The data folder, and the lock that lets one process at a time write to it."""

import sqlite3
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from tenochtitlan_desk.journal.store import connect
from tenochtitlan_desk.rules.refusal import Refusal

DATABASE = "journal.sqlite"


class FolderLock:
    """An exclusive SQLite transaction on an empty file: portable, and gone when the process dies."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = connect(folder / "writer.lock", timeout=0)
        except (OSError, DBAPIError) as error:
            raise Refusal("journal_unusable", path=folder, cause=getattr(error, "orig", error)) from error
        try:
            self._connection.exec_driver_sql("PRAGMA journal_mode = OFF").close()
            self._connection.exec_driver_sql("BEGIN EXCLUSIVE")
        except DBAPIError as error:
            self.release()
            if getattr(error.orig, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise Refusal("already_open", path=folder) from None
            raise Refusal("journal_unusable", path=folder, cause=error.orig) from error

    def release(self) -> None:
        self._connection.close()
