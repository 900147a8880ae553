"""Writing a file whole or not at all, all the way to the medium."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from tenochtitlan_desk.rules.refusal import Refusal


def write_whole(path: Path, content: bytes) -> None:
    """When this returns the stick may be pulled. Until then a file of that name stays as it was."""
    check_no_folder(path)
    partial = path.with_name(f"{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except (FileExistsError, NotADirectoryError):
        raise Refusal("paper_no_folder", folder=path.parent) from None
    except OSError:
        with suppress(OSError):
            partial.unlink()
        raise
    # The new name must reach the stick too. Windows cannot open a folder, and flushes it with the file.
    with suppress(OSError):  # Some file systems cannot flush a folder.
        handle = os.open(path, os.O_RDWR) if sys.platform == "win32" else os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def check_no_folder(path: Path) -> None:
    """Windows reports a folder as it does a file that Excel holds open."""
    if path.is_dir():
        raise Refusal("paper_is_folder", file=path)
