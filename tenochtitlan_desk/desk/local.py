"""Small durable values that belong to this device and never travel."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import msgspec

from tenochtitlan_desk.journal.store import Store
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal

T = TypeVar("T")


class Local:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = store.local_values()

    def get(self, key: str, kind: type[T], default: T) -> T:
        if key not in self._values:
            return default
        try:
            return msgspec.json.decode(self._values[key], type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise Refusal("journal_damaged", path=self._store.path) from None

    def set(self, key: str, value: object) -> None:
        """On disk when this returns; otherwise it refuses."""
        self.commit((), {key: value})

    def commit(self, entries: Sequence[Entry], values: Mapping[str, object]) -> None:
        """Stores entries and values in one transaction."""
        encoded = {key: msgspec.json.encode(value) for key, value in values.items()}
        changed = {key: value for key, value in encoded.items() if self._values.get(key) != value}
        if entries or changed:
            self._store.commit(entries, changed)
            self._values |= changed
