"""The store in a data folder. Every commit goes into two files; `opening` says how they are read and mended."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from tenochtitlan_desk.journal.database_reader import REVISION
from tenochtitlan_desk.journal.folder import DATABASE, LOCK, TEXT_COPY
from tenochtitlan_desk.journal.opening import damage_note, mend, read_folder
from tenochtitlan_desk.journal.store import MemoryStore
from tenochtitlan_desk.journal.text_copy import CopyWriter, line_for
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal

if TYPE_CHECKING:
    from tenochtitlan_desk.journal.database import Database


class FolderStore:
    """For the one process that writes. `afresh` sets a database aside of which nothing can be saved."""

    def __init__(self, folder: Path, *, afresh: bool = False) -> None:
        self.path = folder / DATABASE
        self._database: Database | None = None
        with ExitStack() as self._opened:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                self._opened.enter_context(FileLock(folder / LOCK, timeout=0, thread_local=False))
                found = read_folder(folder, afresh=afresh)
                if found.database.no_access:
                    raise Refusal("journal_unusable", path=folder, cause=found.database.no_access)
                mend(folder, found)
                self._copy = self._opened.enter_context(
                    closing(CopyWriter(folder / TEXT_COPY, found.copy_end))
                )
            except Timeout:
                raise Refusal("already_open", path=folder) from None
            except OSError as error:
                raise Refusal(
                    "journal_unusable", path=error.filename or folder, cause=error.strerror
                ) from error
            self._opened = self._opened.pop_all()
        self._opened.callback(self._close_database)
        self._entries: list[Entry] | None = found.entries
        self._values, self._revision = found.values, found.revision
        self._not_in_database = found.not_in_database

    @property
    def database(self) -> "Database":
        """Opened, and brought level with the text copy, at first use: the first frame does without SQLAlchemy."""
        if self._database is None:
            from tenochtitlan_desk.journal.database import Database

            with ExitStack() as opened:
                database = opened.enter_context(closing(Database(self.path)))
                database.commit(self._not_in_database, {**self._values, REVISION: b"%d" % self._revision})
                database.flush()
                opened.pop_all()
            self._database, self._not_in_database = database, []
        return self._database

    def entries(self) -> list[Entry]:
        """The first call hands over what opening has just read."""
        entries, self._entries = self._entries, None
        return read_folder(self.path.parent).entries if entries is None else entries

    def local_values(self) -> dict[str, bytes]:
        return dict(self._values)

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        """Waits for the text copy alone. The database takes the commit at once too, so that a kill leaves two."""
        revision = self._revision + bool(local)
        try:
            database = self.database
            self._copy.append(line_for(revision, entries, local))
            database.commit(entries, {**local, REVISION: b"%d" % revision} if local else {})
        except (OSError, Refusal) as error:
            with suppress(OSError):
                self._copy.take_back()
            cause = error.strerror if isinstance(error, OSError) else error.facts.get("cause")
            raise Refusal("write_failed", path=self.path, cause=cause) from error
        self._copy.keep()
        self._entries, self._revision = None, revision
        self._values |= local

    def flush(self) -> None:
        with suppress(Refusal):  # The text copy holds it all, and the next commit says what is wrong.
            self.database.flush()

    def close(self) -> None:
        self._opened.close()

    def _close_database(self) -> None:
        self.flush()
        if self._database:
            self._database.close()


class FolderSnapshot(MemoryStore):
    """What the next start would find, read without a lock."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE
        found = read_folder(folder)
        if found.damaged:  # It can seem so for a moment while another process starts or closes.
            found = read_folder(folder)
        self._entries, self._values = found.entries, found.values | damage_note(found, found.damaged)

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        raise Refusal("write_failed", path=self.path, cause="read-only")
