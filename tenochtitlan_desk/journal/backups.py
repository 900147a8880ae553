"""The folder of backups. Each is a journal file, named by a running number and its reason."""

import re
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Literal, cast, get_args

from msgspec import Struct

from tenochtitlan_desk.journal import files

Reason = Literal["start", "periodic", "merge", "import", "join", "restore", "end", "close"]
KEPT_PER_REASON = 5

_NAME = re.compile(rf"([0-9]+)-({'|'.join(get_args(Reason))})\.tdj")
_writing = Lock()


class Backup(Struct, frozen=True):
    """The number orders backups, because a tablet's clock can be years wrong."""

    number: int
    reason: Reason
    path: Path


def backup_folder(data_folder: Path) -> Path:
    return data_folder / "backups"


def backups_in(data_folder: Path) -> list[Backup]:
    """Newest first."""
    found = [
        Backup(int(match[1]), cast(Reason, match[2]), path)
        for path in backup_folder(data_folder).glob("*.tdj")
        if (match := _NAME.fullmatch(path.name))
    ]
    return sorted(found, key=lambda backup: -backup.number)


def add_backup(data_folder: Path, reason: Reason, journal: files.JournalFile) -> None:
    """An older one goes only once the new one is on disk and holds all of it. May be called from any thread."""
    with _writing:
        earlier, folder = backups_in(data_folder), backup_folder(data_folder)
        number = earlier[0].number + 1 if earlier else 1
        folder.mkdir(exist_ok=True)
        files.write(folder / f"{number:05}-{reason}.tdj", journal)
        surplus = [backup.path for backup in earlier if backup.reason == reason][KEPT_PER_REASON - 1 :]
        covered = [path for path in surplus if files.is_covered(path, journal)]
        for path in (*covered, *folder.glob("*.tdj.part")):
            with suppress(OSError):  # Windows refuses while a scanner reads it; the next backup tries again.
                path.unlink()
