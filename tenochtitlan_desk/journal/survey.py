"""All that a data folder holds, and which of its copies are damaged. A survey changes nothing.

A commit goes to the second copy, then to the database, then to the mark. So without any damage

- the second copy may be one commit ahead of the database, or end in a piece of a line: the program was killed;
- the database may be ahead of the second copy: a version that knows no second copy has written to it;
- the mark may be behind both.

Any other difference is damage. What one copy lacks is taken from the other, from the backups, and from the raw bytes
of damaged files.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from tenochtitlan_desk.journal import files, salvage
from tenochtitlan_desk.journal.backups import backups_in
from tenochtitlan_desk.journal.folder import DATABASE, LOG, MARK, SECOND_COPY, content_of
from tenochtitlan_desk.journal.mark import Mark, read_mark
from tenochtitlan_desk.journal.second_copy import Commit, read_copy
from tenochtitlan_desk.journal.write_ahead_log import replay
from tenochtitlan_desk.rules.codes import Code
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.game_index import KINDS, GameIndex
from tenochtitlan_desk.rules.refusal import Refusal

REVISION = "revision"
"""The key under which the database keeps the revision of its local values."""


class Held(Struct, kw_only=True):
    """What one copy holds. The entries are a set that keeps its order."""

    entries: dict[Entry, None] = {}
    values: dict[str, bytes] = {}
    revision: int = 0

    def lacks(self, other: "Held") -> tuple[list[Entry], dict[str, bytes]]:
        entries = [entry for entry in other.entries if entry not in self.entries]
        return entries, {key: value for key, value in other.values.items() if self.values.get(key) != value}


class Survey(Struct, frozen=True, kw_only=True):
    whole: Held
    database: Held
    copy: Held
    copy_end: int
    copy_lines: int
    damaged: tuple[str, ...] = ()
    """The names of the files; the database's stands for its log too."""
    incomplete: bool = False
    """Whether entries may be missing from `whole`."""
    hopeless: Code | None = None
    """Why the database cannot be read, if nothing at all was found to fill a new one with."""
    sealed: bool = False
    """Whether the database was left unread, because it is byte for byte what it was when last checked."""

    @property
    def in_step(self) -> bool:
        return not self.damaged and self.copy_lines > 0 and self.database == self.copy


def survey(folder: Path) -> Survey:
    try:
        return _survey(folder)
    except OSError as error:
        raise Refusal("journal_unusable", path=folder, cause=error.strerror) from error


def _survey(folder: Path) -> Survey:
    # Read in this order, a process that is writing meanwhile causes only the harmless differences.
    most_backed_up = max(_backup_sizes(folder), default=0)
    mark = read_mark(content_of(folder / MARK))
    lines = read_copy(content_of(folder / SECOND_COPY))
    file, log = content_of(folder / DATABASE), content_of(folder / LOG)

    copy, reached = _held_by(lines.commits), mark or Mark()
    copy_is_whole = bool(lines.commits) and not (
        lines.has_holes or reached.is_beyond(copy.revision, len(copy.entries))
    )
    at_mark = reached.seal and reached == Mark(copy.revision, len(copy.entries), crc32(file))
    if copy_is_whole and at_mark and not log and most_backed_up <= len(copy.entries):
        return Survey(
            whole=copy,
            database=copy,
            copy=copy,
            copy_end=lines.end,
            copy_lines=len(lines.commits),
            sealed=True,
        )

    replayed = replay(file, log)
    database, trouble = _read_database(replayed.image, folder, copy_is_whole)
    behind = reached.is_beyond(database.revision, len(database.entries)) or _misses(
        database, lines.commits[:-1]
    )
    whole = _joined(database, lines.commits)
    in_both = len(whole.entries)
    if trouble or behind or replayed.broken:
        whole.entries |= dict.fromkeys(salvage.intact_rows(file) + salvage.intact_rows(log))
    were_current = []
    if trouble or behind or not copy_is_whole or len(copy.entries) < max(in_both, most_backed_up):
        for backup in _backups(folder):
            whole.entries |= dict.fromkeys(backup.entries)
            were_current.append(backup.label.game)
        whole.entries |= dict.fromkeys(salvage.entries_set_aside(folder))

    database_lost_some = bool(trouble) or behind or len(whole.entries) > in_both
    incomplete = database_lost_some and not (copy_is_whole and len(whole.entries) == len(copy.entries))
    if incomplete:
        _choose_game(whole, were_current)
    checks = {
        DATABASE: database_lost_some or replayed.broken,
        SECOND_COPY: not copy_is_whole and bool(mark or database.revision or lines.commits),
        MARK: mark is None and (database.revision > 0 or (folder / MARK).exists()),
    }
    return Survey(
        whole=whole,
        database=database,
        copy=copy,
        copy_end=lines.end,
        copy_lines=len(lines.commits),
        damaged=tuple(name for name, is_damaged in checks.items() if is_damaged),
        incomplete=incomplete,
        hopeless=None if whole.entries or whole.values or mark else trouble,
    )


def _read_database(image: bytes, folder: Path, copy_is_whole: bool) -> tuple[Held, Code | None]:
    if not image:
        return Held(), None
    from tenochtitlan_desk.journal.database import FORMAT, read_image

    rows = read_image(image)
    # A later format would change the second copy too. One wrong bit, or a number out of all reason, is damage.
    garbled = (rows.format ^ FORMAT).bit_count() == 1 or rows.format > 0xFFFF
    if rows.trouble == "journal_newer" and not (copy_is_whole and garbled):
        raise Refusal("journal_newer", path=folder / DATABASE)
    revision = int(rows.values.pop(REVISION, 0))
    return Held(entries=dict.fromkeys(rows.entries), values=rows.values, revision=revision), rows.trouble


def _held_by(commits: Sequence[Commit]) -> Held:
    return Held(
        entries={entry: None for commit in commits for entry in commit.entries},
        values={key: value.encode() for commit in commits for key, value in commit.values.items()},
        revision=max((commit.revision for commit in commits), default=0),
    )


def _misses(database: Held, commits: Sequence[Commit]) -> bool:
    return any(
        commit.revision > database.revision or any(entry not in database.entries for entry in commit.entries)
        for commit in commits
    )


def _joined(database: Held, commits: Sequence[Commit]) -> Held:
    """A local value is the database's, unless the second copy set it in a revision that the database has not seen."""
    copy = _held_by(commits)
    unseen = _held_by([commit for commit in commits if commit.revision > database.revision])
    values = copy.values | database.values | unseen.values
    if database.values.get("device", values.get("device")) != values.get("device"):
        values = dict(database.values)  # It was begun afresh as another device, and two must not be mixed.
    return Held(
        entries=database.entries | copy.entries, values=values, revision=max(database.revision, copy.revision)
    )


def _choose_game(whole: Held, were_current: Sequence[str]) -> None:
    """The current game may have been lost with the other local values."""
    index = GameIndex(entry for entry in whole.entries if entry.kind in KINDS)
    if game := next(filter(index.find, [*were_current, *(game.id for game in index.games)]), None):
        whole.values.setdefault("game", msgspec.json.encode(game))


def _backup_sizes(folder: Path) -> Iterator[int]:
    for backup in backups_in(folder):
        with suppress(Refusal):
            yield files.peek(backup.path).entries


def _backups(folder: Path) -> Iterator[files.JournalFile]:
    for backup in backups_in(folder):
        with suppress(Refusal):  # What damaged the database may have damaged a backup.
            yield files.read(backup.path)
