"""A device's file on a USB stick. It holds all the device's games, as sync does."""

import re
from pathlib import Path

from tenochtitlan_desk.desk.copies.snapshot import snapshot
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.whole_file import check_folder
from tenochtitlan_desk.rules.fold.history import History, StreamKey

_LONGEST_STEM = 60


def write_stick(desk: Desk, folder: Path, name: str) -> Path:
    """The file is called after `name`. An earlier one is replaced if it is damaged or holds nothing else."""
    check_folder(folder)
    stem = " ".join(re.findall(r"\w+", name))[:_LONGEST_STEM].strip()
    journal, paths = snapshot(desk, name=name), files.numbered(folder / f"{stem}{files.ENDING}")
    path = next(
        path for path in paths if not path.exists() or files.is_covered(path, journal, if_damaged=True)
    )
    files.write(path, journal)
    return path


def frontier_of(journal: files.JournalFile) -> dict[StreamKey, int]:
    history = History()
    history.add(history.unknown(journal.entries))
    return history.frontier()
