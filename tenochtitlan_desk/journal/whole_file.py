"""Writing a file whole or not at all, all the way to the medium.

Backups, exports, the print kit and the key are written under the name `….part`, flushed and then renamed.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from tenochtitlan_desk.rules.refusal import Refusal

_PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    """When this returns the stick may be pulled. Until then a file of that name stays as it was.

    The folder must be there: that of a pulled stick would be made anew on this device.
    Only its owner can read a `private` file.
    """
    check_no_folder(path)
    partial, mode = path.with_name(f"{path.name}.part"), 0o600 if private else 0o666
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move(partial, path)
    except OSError:
        with suppress(OSError):
            partial.unlink()
        check_folder(path.parent)
        raise


@contextmanager
def new_folder(folder: Path, *, parents: bool = False) -> Iterator[None]:
    """Makes the folder if it is missing, and takes it away again if the block fails before it has saved a file."""
    wanted = [folder, *folder.parents] if parents else [folder]
    missing = list(takewhile(lambda path: not path.exists(), wanted))
    try:
        try:
            folder.mkdir(parents=parents, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise Refusal("paper_no_folder", folder=folder) from None
        except OSError as error:
            if not parents:
                check_folder(folder.parent)
            raise Refusal("paper_unwritable", file=folder, reason=error.strerror) from None
        yield
    except BaseException:
        for path in missing:
            with suppress(OSError):
                path.rmdir()
        raise


def check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise Refusal("paper_no_folder" if folder.exists() else "stick_gone", folder=folder)


def move(source: Path, target: Path) -> None:
    """Renames for good. Windows refuses while a virus scanner reads either file, so that is waited out."""
    for pause in _PAUSES_S:
        try:
            source.replace(target)
            break
        except PermissionError:
            time.sleep(pause)
    else:
        source.replace(target)
    # The new name must reach the medium too. Windows cannot open a folder, and flushes it with the file.
    with suppress(OSError):  # Some file systems cannot flush a folder.
        handle = (
            os.open(target, os.O_RDWR) if sys.platform == "win32" else os.open(target.parent, os.O_RDONLY)
        )
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def check_no_folder(path: Path) -> None:
    """Windows reports a folder as it does a file that Excel holds open."""
    if path.is_dir():
        raise Refusal("paper_is_folder", file=path)
