"""Which copies of imported sheets count: the first in order of each hash, unless it is withdrawn."""

from tenochtitlan_desk.rules.events import SheetImported, SheetRestored, SheetWithdrawn
from tenochtitlan_desk.rules.record import Record, by_order


class Sheets:
    def __init__(self) -> None:
        self.first: dict[str, Record[SheetImported]] = {}
        """The copy that counts, by hash."""
        self._decided: dict[str, Record[SheetWithdrawn | SheetRestored]] = {}
        self._counting: set[str] = set()

    def add_copy(self, copy: Record[SheetImported]) -> None:
        digest = copy.event.hash
        self.first[digest] = min(self.first.get(digest, copy), copy, key=by_order)
        self._settle()

    def add_decision(self, decision: Record[SheetWithdrawn | SheetRestored]) -> None:
        digest = decision.event.hash
        self._decided[digest] = max(self._decided.get(digest, decision), decision, key=by_order)
        self._settle()

    def is_withdrawn(self, digest: str) -> bool:
        return digest in self._decided and isinstance(self._decided[digest].event, SheetWithdrawn)

    def counts(self, copy: str) -> bool:
        """Whether an event with this `sheet` field counts. One that came with no sheet always does."""
        return not copy or copy in self._counting

    def _settle(self) -> None:
        self._counting = {copy.id for digest, copy in self.first.items() if not self.is_withdrawn(digest)}
