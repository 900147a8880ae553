"""The files of the data folder, and where damaged ones are kept."""

import errno
import os
import time
from itertools import count
from pathlib import Path

from tenochtitlan_desk.journal.whole_file import move, write_whole

DATABASE = "journal.sqlite"
LOG = "journal.sqlite-wal"
LOG_INDEX = "journal.sqlite-shm"
ROLLBACK = "journal.sqlite-journal"
TEXT_COPY = "journal.copy"
LOCK = "writer.lock"
KEY = "device-key.pem"
SPARE_KEY = "device-key.copy"

_RETRY_S = 0.2


def content_of(path: Path) -> bytes:
    """A file that is gone, or lies on a bad sector, holds nothing.

    On Windows `read` reports a bad sector as EACCES or EINVAL, so the cause tells nothing. A file that opens,
    and then fails to be read twice, is damaged. One that does not open may only be held by another program.
    """
    try:
        file = path.open("rb", buffering=0)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        if error.errno == errno.EIO:
            return b""
        raise
    with file:
        for _ in range(2):
            try:
                file.seek(0)
                return file.read()
            except OSError:
                time.sleep(_RETRY_S)
    return b""


def next_aside(folder: Path) -> Path:
    """The folder for the next damaged files. It is made when the first of them goes there."""
    return next(path for number in count(1) if not (path := folder / f"damaged-{number}").exists())


def set_aside(path: Path, aside: Path) -> None:
    if path.exists():
        aside.mkdir(exist_ok=True)
        move(path, aside / path.name)


def keep_aside(path: Path, aside: Path) -> None:
    """For a file that is about to be replaced, and must not be missing even for a moment."""
    if path.exists():
        aside.mkdir(exist_ok=True)
        try:
            os.link(path, aside / path.name)  # This needs no room, and reads no bad sector.
        except OSError:  # A stick's file system has no links.
            write_whole(aside / path.name, content_of(path))
