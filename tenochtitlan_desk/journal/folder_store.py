"""The store in a data folder. Every commit goes into two files, and opening mends either from the other."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from tenochtitlan_desk.journal import mending
from tenochtitlan_desk.journal.folder import DATABASE, LOG, MARK, SECOND_COPY, FolderLock, content_of
from tenochtitlan_desk.journal.mark import Mark
from tenochtitlan_desk.journal.salvage import next_aside
from tenochtitlan_desk.journal.second_copy import CopyWriter, line_for
from tenochtitlan_desk.journal.store import MemoryStore
from tenochtitlan_desk.journal.survey import REVISION, Held, Survey, survey
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal

if TYPE_CHECKING:
    from tenochtitlan_desk.journal.database import Database

log = logging.getLogger(__name__)

_MOST_LINES_WITHOUT_ENTRY = 5_000
_LOOKS = 5


class FolderStore:
    """For the one process that writes.

    A database of which nothing can be saved is refused, since it may be another program's. `afresh` sets it aside.
    """

    def __init__(self, folder: Path, *, afresh: bool = False) -> None:
        self.path = folder / DATABASE
        self._database: Database | None = None
        with ExitStack() as self._opened:
            lock = FolderLock(folder)
            self._opened.callback(lock.release)
            found = survey(folder)
            if found.hopeless and not afresh:
                raise Refusal(found.hopeless, path=self.path)
            try:
                self._mend(folder, found, lock.rubbish)
            except OSError as error:
                raise Refusal("journal_unusable", path=folder, cause=error.strerror) from error
            self._opened = self._opened.pop_all()

    def _mend(self, folder: Path, found: Survey, in_lock: bytes) -> None:
        aside = next_aside(folder)
        damaged = [*found.damaged, *mending.mend_other_files(folder, aside, found, in_lock)]
        keeps = aside.exists() or any((folder / name).exists() for name in found.damaged)
        values = mending.noted(found, damaged, aside.name if keeps else "")
        bloated = found.copy_lines > len(found.whole.entries) + _MOST_LINES_WITHOUT_ENTRY
        anew = bool(found.damaged) or bloated or not found.copy_lines
        changes = anew or bool(damaged) or not found.in_step
        whole = Held(entries=found.whole.entries, values=values, revision=found.whole.revision + changes)
        if damaged:
            log.error("Mending %s; entries may be missing: %s", ", ".join(damaged), found.incomplete)
        end = mending.write_anew(folder, aside, whole, damaged) if anew else found.copy_end
        if not (folder / MARK).exists():
            mending.renew_mark(folder, aside, ())

        self._copy = self._opened.enter_context(closing(CopyWriter(folder / SECOND_COPY, end)))
        self._mark_file = self._opened.enter_context((folder / MARK).open("r+b", buffering=0))
        self._mark = Mark(whole.revision, len(whole.entries))
        self._entries: list[Entry] | None = list(whole.entries)
        self._values = values
        if changes and not anew:
            self._copy.append(line_for(whole.revision, *found.copy.lacks(whole)))
            self._copy.keep()
        if changes and DATABASE not in damaged:
            entries, local = found.database.lacks(whole)
            self.database.commit(entries, local | {REVISION: b"%d" % whole.revision})
        if changes or not found.sealed:
            _ = self.database
            self._set_mark(self._mark)

    @property
    def database(self) -> "Database":
        """After a clean close a start needs no database, and so no SQLAlchemy, before its first commit or pause."""
        if self._database is None:
            from tenochtitlan_desk.journal.database import Database

            self._database = Database(self.path)
            self._opened.callback(self._close_database, self._database)
        return self._database

    def entries(self) -> list[Entry]:
        """The first call hands over what opening has just read."""
        entries, self._entries = self._entries, None
        return self.database.entries() if entries is None else entries

    def local_values(self) -> dict[str, bytes]:
        return dict(self._values)

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        """The second copy comes first, because only there can a commit be taken back if the other write fails."""
        mark = Mark(self._mark.revision + bool(local), self._mark.entries + len(entries))
        try:
            database = self.database
            self._copy.append(line_for(mark.revision, entries, local))
            database.commit(entries, {**local, REVISION: b"%d" % mark.revision} if local else {})
        except (OSError, Refusal) as error:
            with suppress(OSError):
                self._copy.take_back()
            cause = error.strerror if isinstance(error, OSError) else error.facts.get("cause")
            raise Refusal("write_failed", path=self.path, cause=cause) from error
        self._copy.keep()
        self._entries = None
        self._values |= local
        self._set_mark(mark)

    def checkpoint_if_quiet(self) -> None:
        with suppress(Refusal):  # The next commit says why the database does not open.
            self.database.checkpoint_if_quiet()

    def close(self) -> None:
        self._opened.close()

    def _close_database(self, database: "Database") -> None:
        """Seals the file only if it is read back whole, so that damage done while it was open is not sealed in."""
        database.close()
        with suppress(OSError, Refusal):
            if not self.path.with_name(LOG).exists() and survey(self.path.parent).in_step:
                self._set_mark(Mark(self._mark.revision, self._mark.entries, crc32(content_of(self.path))))

    def _set_mark(self, mark: Mark) -> None:
        self._mark = mark
        with suppress(OSError):  # Both copies are written, and a mark that stays behind does no harm.
            self._mark_file.seek(0)
            self._mark_file.write(mark.line())


class FolderSnapshot(MemoryStore):
    """What the next start would find, read without a lock and without writing a byte."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE
        for _ in range(
            _LOOKS
        ):  # While another process moves the log into the database, the two can look damaged.
            before = _last_changes(folder)
            found = survey(folder)
            if not found.damaged or before == _last_changes(folder):
                break
        if found.hopeless:
            raise Refusal(found.hopeless, path=self.path)
        self._entries = list(found.whole.entries)
        self._values = mending.noted(found, found.damaged, "")

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        raise Refusal("write_failed", path=self.path, cause="read-only")


def _last_changes(folder: Path) -> list[int]:
    times = []
    for name in (DATABASE, LOG, SECOND_COPY, MARK):
        with suppress(OSError):
            times.append((folder / name).stat().st_mtime_ns)
    return times
