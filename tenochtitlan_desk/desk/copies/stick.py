"""A device's file on a USB stick. It holds all the device's games, as sync does."""

import re
from itertools import count
from pathlib import Path

from tenochtitlan_desk.desk.copies.snapshot import snapshot
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.whole_file import check_folder
from tenochtitlan_desk.rules.fold.history import History, StreamKey
from tenochtitlan_desk.rules.refusal import Refusal

_LONGEST_STEM = 60


def write_stick(desk: Desk, folder: Path, name: str) -> Path:
    """The file is called after `name`. An earlier one is replaced if it is damaged or holds nothing else."""
    check_folder(folder)
    stem = " ".join(re.findall(r"\w+", name))[:_LONGEST_STEM].strip()
    paths = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{files.ENDING}" for n in count(1))
    path = next(path for path in paths if not path.exists() or _may_replace(path, desk))
    files.write(path, snapshot(desk, name=name))
    return path


def _may_replace(path: Path, desk: Desk) -> bool:
    try:
        return not desk.history.unknown(files.read(path).entries)
    except Refusal as refusal:
        return refusal.code == "file_damaged"


def frontier_of(journal: files.JournalFile) -> dict[StreamKey, int]:
    history = History()
    history.add(history.unknown(journal.entries))
    return history.frontier()
