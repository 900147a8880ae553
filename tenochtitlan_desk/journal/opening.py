"""How the journal opens. There is one way, whether the program was closed, killed or lost its power.

The folder holds the journal twice. A commit is appended to the text copy and flushed, which is the one wait before
the screen confirms. It then goes into the database, which is flushed within a second. Opening takes the union of the
two. Say a stand has booked trades 1 to 5; `x` is damage, and `~` a line that was only half written:

    What happened                  Text copy   Database    Opens with   The helper is told
    closed, or killed              1 2 3 4 5   1 2 3 4 5   1 2 3 4 5    nothing
    power cut while booking a 6th  1 2 3 4 5 ~ 1 2 3 4     1 2 3 4 5    nothing: 6 was never confirmed
    a bad sector in the database   1 2 3 4 5   1 x x 4 5   1 2 3 4 5    a file was damaged, and all is there
    a bad sector in the text copy  1 x 3 4 5   1 2 3 4     1 2 3 4 5    the same: the database reaches past the hole
    power cut, and the copy cut    1 2         1 2 3 4     1 2 3 4      trades may be missing, so count

In the last row the database is ahead, which shows that the text copy has lost its end. But nothing is left that tells
of trade 5, since after a kill or a power cut the database may lack the last trades too. Only a database that was
closed properly is known to be complete. So trades may be missing, and a stand counts its gutter before it goes on.
Then, or if a backup holds more than the union, the backups join the union too.

What must stay true:

- The database is never ahead of the flushed text copy. So one that is behind is no damage, however far, and catches
  up without a word. One that is ahead shows that the text copy is damaged.
- At most one line of the text copy is unflushed. So a broken last line is no damage, and any other is.
- Nothing is believed that fails its checksum, and nothing that passes is dropped. Of two versions of a local value,
  such as this device's role, the one with the higher revision counts.
- `read_folder` changes no file, but for SQLite's index of its log. Commands that only read stop there.
- `mend` first makes the text copy hold everything, with the note of the damage, and only then moves the database
  away. It may be interrupted at any step. Damaged files are kept unchanged.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import backups_in
from tenochtitlan_desk.journal.database_reader import FORMAT, Rows, read_database
from tenochtitlan_desk.journal.folder import (
    DATABASE,
    LOG,
    LOG_INDEX,
    TEXT_COPY,
    content_of,
    keep_aside,
    next_aside,
    set_aside,
)
from tenochtitlan_desk.journal.spare_key import mend_key
from tenochtitlan_desk.journal.text_copy import Commit, CopyWriter, commits_in, line_for, whole_copy
from tenochtitlan_desk.journal.whole_file import write_whole
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.game_index import KINDS, GameIndex
from tenochtitlan_desk.rules.refusal import Refusal

log = logging.getLogger(__name__)

DAMAGE = "damage"
"""The key of the local value that holds a `Damage` until a person has been told."""
DOUBTED_STREAMS = "doubted_streams"
"""The key of the streams that this device wrote before entries went missing. Their counts no longer hold."""

_MOST_LINES_WITHOUT_ENTRY = 5_000


class Damage(Struct, frozen=True):
    files: tuple[str, ...]
    kept_in: str
    """The name of the folder with the damaged files; empty if they were all deleted, or are not mended yet."""
    incomplete: bool


class Found(Struct, kw_only=True):
    """The union of what a folder's files hold."""

    database: Rows
    entries: list[Entry]
    not_in_database: list[Entry] = []
    values: dict[str, bytes]
    revision: int
    copy_lines: int = 0
    copy_end: int = 0
    """Where the text copy's last good line ends."""
    damaged: list[str] = []
    """The names of the files. The database's stands for its log too."""
    incomplete: bool = False
    """Whether entries may be missing."""


def read_folder(folder: Path, *, afresh: bool = False) -> Found:
    """A database of which nothing can be saved is refused, since it may be another program's, unless `afresh`."""
    try:
        # In this order, a program that is writing meanwhile only seems to have been killed.
        largest_backup = max(_backup_sizes(folder), default=0)
        found = _union(read_database(folder), content_of(folder / TEXT_COPY))
        if found.incomplete or largest_backup > len(found.entries):
            _add_backups(found, folder)
    except OSError as error:
        raise Refusal("journal_unusable", path=folder, cause=error.strerror) from error
    database = found.database
    # One wrong bit in the number of the format, or a number out of all reason, is damage and no later release.
    garbled = (database.format ^ FORMAT).bit_count() == 1 or database.format > 0xFFFF
    if database.trouble == "journal_newer" and (found.incomplete or not garbled):
        raise Refusal("journal_newer", path=folder / DATABASE)
    if database.no_access and (found.incomplete or not found.copy_lines):
        raise Refusal("journal_unusable", path=folder, cause=database.no_access)
    if database.trouble and not (found.entries or found.values or afresh):
        raise Refusal(database.trouble, path=folder / DATABASE)
    return found


def _union(database: Rows, text: bytes) -> Found:
    found = Found(database=database, entries=[], values=dict(database.values), revision=database.revision)
    entries = {entry: entry for entry in database.entries}
    in_database, only_in_database = len(entries), set(entries)
    copy_revision = 0
    after_hole: Commit | None = None
    for start, end, commit in commits_in(text, entries):
        if start != found.copy_end:
            after_hole = commit
        found.copy_lines, found.copy_end = found.copy_lines + 1, end
        copy_revision = max(copy_revision, commit.revision)
        only_in_database.difference_update(commit.entries)
        for key, value in commit.values.items():
            if commit.revision > database.revision or key not in database.values:
                found.values[key] = value.encode()
    found.entries, found.revision = list(entries), max(database.revision, copy_revision)
    found.not_in_database = found.entries[in_database:]

    if not text and not database.revision:  # A new folder, or one of release 1, which wrote no text copy.
        found.incomplete = bool(database.trouble)
    else:
        lost_end = (
            not found.copy_lines
            or database.revision > copy_revision
            or not only_in_database.isdisjoint(database.entries[-1:])
        )
        if lost_end or after_hole or only_in_database:
            found.damaged.append(TEXT_COPY)
            found.incomplete = not _database_makes_up(found, None if lost_end else after_hole)
    if database.trouble:
        found.damaged.append(DATABASE)
    return found


def _database_makes_up(found: Found, after_hole: Commit | None) -> bool:
    """Whether the database surely holds what the text copy lost. `after_hole` is None if that was its end."""
    database = found.database
    if database.trouble:
        return False
    if after_hole:  # The database takes commits in their order, so with this one it has all earlier ones.
        return after_hole.revision <= database.revision and set(found.not_in_database).isdisjoint(
            after_hole.entries
        )
    return database.was_closed and not found.not_in_database and database.revision == found.revision


def _add_backups(found: Found, folder: Path) -> None:
    entries, were_current = dict.fromkeys(found.entries), []
    for backup in backups_in(folder):
        with suppress(Refusal):  # What damaged the journal may have damaged a backup.
            for entry in files.entries_in(backup.path):
                entries[entry] = None
            were_current.append(files.peek(backup.path).label.game)
    if len(entries) > len(found.entries):
        had_copy = found.copy_lines or TEXT_COPY in found.damaged
        found.damaged = [TEXT_COPY, DATABASE] if had_copy else [DATABASE]
        found.entries, found.incomplete = list(entries), True
    # The current game may have been lost with the other local values.
    index = GameIndex(entry for entry in entries if entry.kind in KINDS)
    if game := next(filter(index.find, [*were_current, *(game.id for game in index.games)]), None):
        found.values.setdefault("game", msgspec.json.encode(game))


def _backup_sizes(folder: Path) -> Iterator[int]:
    for backup in backups_in(folder):
        with suppress(Refusal):
            yield files.peek(backup.path).entries


def damage_note(found: Found, damaged: Sequence[str], kept_in: str = "") -> dict[str, bytes]:
    """The local values that say what is to be told and counted again. Damage not yet told stays in them."""
    if not damaged:
        return {}
    earlier = msgspec.json.decode(found.values.get(DAMAGE, b"null"), type=Damage | None)
    earlier = earlier or Damage((), "", False)
    names = tuple(dict.fromkeys([*earlier.files, *damaged]))
    damage = Damage(names, kept_in or earlier.kept_in, found.incomplete or earlier.incomplete)
    doubted = {DOUBTED_STREAMS: found.values.get("own_streams", b"[]")} if found.incomplete else {}
    return {DAMAGE: msgspec.json.encode(damage), **doubted}


def mend(folder: Path, found: Found) -> None:
    """Afterwards the text copy holds all of `found`, and the database is sound or gone. `found` is kept up to date."""
    aside, copy = next_aside(folder), folder / TEXT_COPY
    damaged = [*found.damaged, *_mend_key_and_backups(folder, aside, found)]
    if damaged:
        log.error("Mending %s; entries may be missing: %s", ", ".join(damaged), found.incomplete)
    if TEXT_COPY in damaged:
        keep_aside(copy, aside)
    keeps = aside.exists() or any((folder / name).exists() for name in (DATABASE, LOG) if DATABASE in damaged)
    note = damage_note(found, damaged, aside.name if keeps else "")
    found.values |= note
    bloated = found.copy_lines > len(found.entries) + _MOST_LINES_WITHOUT_ENTRY
    if TEXT_COPY in damaged or bloated or not found.copy_lines:
        found.revision += 1
        write_whole(copy, whole_copy(found.revision, found.entries, found.values))
        found.copy_end = copy.stat().st_size
    elif note:
        found.revision += 1
        with closing(CopyWriter(copy, found.copy_end)) as writer:
            writer.append(line_for(found.revision, (), note))
        found.copy_end = copy.stat().st_size
    if DATABASE in damaged:
        for name in (LOG_INDEX, LOG, DATABASE):
            set_aside(folder / name, aside)
        found.not_in_database = list(found.entries)


def _mend_key_and_backups(folder: Path, aside: Path, found: Found) -> list[str]:
    """Returns the names of the damaged files. The journal can do without these, so a failure stops no start."""
    damaged = []
    with suppress(OSError):
        damaged += mend_key(folder, aside, had_spare=found.copy_lines > 0)
    for backup in backups_in(folder):
        if files.is_damaged(backup.path):
            damaged.append(backup.path.name)
            with suppress(OSError):
                set_aside(backup.path, aside)
    return damaged
