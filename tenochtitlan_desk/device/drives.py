"""This device's drives, and which of them are sticks. Nothing here waits for a network drive."""

import sys
from pathlib import Path
from string import ascii_uppercase

from msgspec import Struct


class Drive(Struct, frozen=True):
    name: str
    root: Path
    removable: bool


def drives() -> list[Drive]:
    """Sticks first. On Windows every other letter follows, whether or not a drive answers to it."""
    import psutil

    try:
        mounted = psutil.disk_partitions()  # It leaves network drives out without asking them.
    except OSError:
        mounted = []
    if sys.platform == "win32":
        sticks = {disk.mountpoint for disk in mounted if "removable" in disk.opts.split(",")}
        roots = sorted(
            (f"{letter}:\\" for letter in ascii_uppercase[2:]), key=lambda root: root not in sticks
        )
        return [Drive(root[:2], Path(root), root in sticks) for root in roots]
    media = (
        Path(disk.mountpoint) for disk in mounted if disk.mountpoint.startswith(("/media/", "/run/media/"))
    )
    return [Drive(root.name, root, True) for root in media]


def is_on_stick(folder: Path) -> bool:
    return any(drive.removable and folder.absolute().is_relative_to(drive.root) for drive in drives())


def games_on_stick() -> Path | None:
    """Where a program that runs from a stick keeps journal files, since a school's laptop may wipe its profiles."""
    beside = Path(sys.executable).parent
    return beside / "Spiele" if hasattr(sys, "frozen") and is_on_stick(beside) else None
