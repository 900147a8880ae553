"""Putting new files in the place of damaged ones.

What must stay true: at every moment the files in their places hold all that the survey found. So every new file is
written whole beside the old one first, and the second copy is replaced before the database. An interrupted mending
then looks like damage, and the next start mends again.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import backups_in
from tenochtitlan_desk.journal.folder import DATABASE, LOCK, LOG, LOG_INDEX, MARK, SECOND_COPY
from tenochtitlan_desk.journal.mark import Mark
from tenochtitlan_desk.journal.salvage import replace_keeping, set_aside
from tenochtitlan_desk.journal.second_copy import whole_copy
from tenochtitlan_desk.journal.spare_key import mend_key
from tenochtitlan_desk.journal.survey import REVISION, Held, Survey
from tenochtitlan_desk.journal.whole_file import move, write_whole

DAMAGE = "damage"
"""The key of the local value that holds a `Damage` until a person has been told."""
DOUBTED_STREAMS = "doubted_streams"
"""The key of the streams that this device wrote before entries went missing. Their counts no longer hold."""


class Damage(Struct, frozen=True):
    files: tuple[str, ...]
    kept_in: str
    """The name of the folder with the damaged files; empty if they were all deleted, or are not mended yet."""
    incomplete: bool


def noted(found: Survey, damaged: Sequence[str], kept_in: str) -> dict[str, bytes]:
    """The local values, with what is to be said and to be counted again. Damage not yet told stays in it."""
    values = dict(found.whole.values)
    if damaged:
        earlier = msgspec.json.decode(values.get(DAMAGE, b"null"), type=Damage | None) or Damage(
            (), "", False
        )
        names = tuple(dict.fromkeys([*earlier.files, *damaged]))
        damage = Damage(names, kept_in or earlier.kept_in, found.incomplete or earlier.incomplete)
        values[DAMAGE] = msgspec.json.encode(damage)
    if found.incomplete:
        values[DOUBTED_STREAMS] = values.get("own_streams", b"[]")
    return values


def mend_other_files(folder: Path, aside: Path, found: Survey, in_lock: bytes) -> list[str]:
    """Mends the files that the journal can do without, and returns their names. A failure stops no start."""
    damaged = []
    if in_lock:
        damaged.append(LOCK)
        with suppress(OSError):
            aside.mkdir(exist_ok=True)
            write_whole(aside / LOCK, in_lock)
    with suppress(OSError):
        damaged += mend_key(folder, aside, had_spare=found.copy_lines > 0)
    for backup in backups_in(folder):
        if files.is_damaged(backup.path):
            damaged.append(backup.path.name)
            with suppress(OSError):
                set_aside(backup.path, aside)
    return damaged


def write_anew(folder: Path, aside: Path, whole: Held, damaged: Sequence[str]) -> int:
    """Replaces the second copy, and the database if it is damaged. Returns the length of the second copy."""
    entries = list(whole.entries)
    contents = {SECOND_COPY: whole_copy(whole.revision, entries, whole.values)}
    if DATABASE in damaged:
        from tenochtitlan_desk.journal.database import image_of

        contents[DATABASE] = image_of(entries, whole.values | {REVISION: b"%d" % whole.revision})
    new = {name: folder / f"{name}.new" for name in contents}
    try:
        for name, content in contents.items():
            write_whole(new[name], content)
        if SECOND_COPY in damaged:
            replace_keeping(new[SECOND_COPY], folder / SECOND_COPY, aside)
        else:
            move(new[SECOND_COPY], folder / SECOND_COPY)
        renew_mark(folder, aside, damaged)
        if DATABASE in damaged:
            for name in (LOG, LOG_INDEX):
                set_aside(folder / name, aside)
            replace_keeping(new[DATABASE], folder / DATABASE, aside)
    finally:
        for path in new.values():
            with suppress(OSError):
                path.unlink()
    return len(contents[SECOND_COPY])


def renew_mark(folder: Path, aside: Path, damaged: Sequence[str]) -> None:
    """Back to the start, where it is ahead of nothing."""
    write_whole(new := folder / f"{MARK}.new", Mark().line())
    if MARK in damaged:
        replace_keeping(new, folder / MARK, aside)
    else:
        move(new, folder / MARK)
