"""Which imported sheets count: the first copy in order of each hash, unless it is withdrawn.

A sheet that was typed from a phone's list only stands in for that list. Should the phone turn up after all, each line
that arrives takes the place of one typed row. So nothing counts twice, a slip in typing mends itself, and the helper
may still undo a trade without knowing that it was typed in.
"""

from collections.abc import Sequence

from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.events import Event, ListTypedIn, SheetImported, SheetRestored, SheetWithdrawn
from tenochtitlan_desk.rules.settings import Colour


class Sheets:
    def __init__(self) -> None:
        self.first: dict[str, Record[SheetImported]] = {}
        """The copy that counts, by hash."""
        self.lists: list[ListTypedIn] = []
        self._arrived: dict[Colour, dict[str, str]] = {}
        """The typed rows whose place the phone's own entries have taken, each with its sheet."""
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

    def counts_row(self, copy: str, row: str) -> bool:
        return copy in self._counting and not any(row in rows for rows in self._arrived.values())

    def has_arrived(self, copy: str) -> bool:
        return any(copy in rows.values() for rows in self._arrived.values())

    def is_paper(self, event: Event) -> bool:
        """Whether it is a row of a sheet that is no phone's list."""
        copy = getattr(event, "sheet", "")
        return bool(copy) and all(typed.sheet != copy for typed in self.lists)

    def lists_of(self, device: str) -> list[ListTypedIn]:
        """Without those whose sheet was withdrawn."""
        return [typed for typed in self.lists if typed.device == device and self.counts(typed.sheet)]

    def match_lists(self, colour: Colour, records: Sequence[Record[Event]]) -> bool:
        """`records` are all counts, trades, voids and rows of that gutter. True if other rows count now."""
        arrived: dict[str, str] = {}
        for typed in (typed for typed in self.lists if typed.colour == colour and typed.sheet):
            lines = sum(
                record.entry.device == typed.device and typed.after < record.entry.lamport <= typed.up_to
                for record in records
            )
            rows = (record for record in records if getattr(record.event, "sheet", "") == typed.sheet)
            arrived |= {row.id: typed.sheet for row in sorted(rows, key=by_order)[:lines]}
        before, self._arrived[colour] = self._arrived.get(colour, {}), arrived
        return arrived != before

    def _settle(self) -> None:
        self._counting = {copy.id for digest, copy in self.first.items() if not self.is_withdrawn(digest)}
