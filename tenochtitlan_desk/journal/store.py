"""What a desk needs of the place that keeps its journal."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from tenochtitlan_desk.rules.entry import Entry


class Store(Protocol):
    """Append-only entries, and a few values that belong to the device alone."""

    @property
    def path(self) -> Path | None:
        """The database's file, if there is one."""

    def entries(self) -> list[Entry]:
        """Every entry, read back and checked."""

    def local_values(self) -> dict[str, bytes]: ...

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        """All of it is stored when this returns. Otherwise it refuses."""

    def flush(self) -> None:
        """Called twice a second between taps, for the flush that a commit does not wait for."""

    def close(self) -> None: ...


class MemoryStore:
    """For practice, previews and simulated games, of which nothing is to stay."""

    path: Path | None = None

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._values: dict[str, bytes] = {}

    def entries(self) -> list[Entry]:
        return list(self._entries)

    def local_values(self) -> dict[str, bytes]:
        return dict(self._values)

    def commit(self, entries: Sequence[Entry], local: Mapping[str, bytes]) -> None:
        self._entries += entries
        self._values |= local

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass
