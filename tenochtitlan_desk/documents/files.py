"""Users' files: read within a limit, and written whole or not at all."""

from collections.abc import Callable
from math import inf
from pathlib import Path

from tenochtitlan_desk.journal.whole_file import check_no_folder, write_whole
from tenochtitlan_desk.rules.refusal import Refusal


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        check_no_folder(path)
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise Refusal("paper_missing", file=path) from None
    except OSError as error:
        raise Refusal("paper_unreadable", file=path, reason=error.strerror) from None
    if len(content) > most_bytes:
        raise Refusal("paper_too_large", file=path.name, megabytes=most_bytes // 1_000_000)
    return content


def text_of(content: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # The library ranks readings as prose, and would take ✓ for âœ“. Given one byte to rank, it takes what decodes.
    match = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
    ).best()
    return None if match is None else str(match)


def write_bytes(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise Refusal("paper_unwritable", file=path, reason=error.strerror) from None


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("paper_unwritable", file=path, reason=error.strerror) from None


Progress = Callable[[float, str], None]
"""Hears the share that is done, from 0 to 1, and what is being made. It may raise to stop the work."""


def unheard(share: float, making: str) -> None:
    pass
