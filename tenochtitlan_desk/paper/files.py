"""Users' files: read within a limit, and written whole or not at all."""

from contextlib import suppress
from math import inf
from pathlib import Path

from tenochtitlan_desk.rules.refusal import Refusal


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        _check_no_folder(path)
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
    """A file of that name stays as it was unless all of `content` reaches the disk."""
    partial = path.with_name(f"{path.name}.part")
    try:
        _check_no_folder(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except (FileExistsError, NotADirectoryError):
        raise Refusal("paper_no_folder", folder=path.parent) from None
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Refusal("paper_unwritable", file=path, reason=error.strerror) from None


def _check_no_folder(path: Path) -> None:
    """Windows reports a folder as it does a file that Excel holds open."""
    if path.is_dir():
        raise Refusal("paper_is_folder", file=path)
