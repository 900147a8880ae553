"""One attempt to read a file: what the preview will say was passed over or filled in, and all that is wrong."""

from collections.abc import Sequence

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.rules.sheets.rows import RemarkKind
from tenochtitlan_desk.wording import explain, tr

_PROBLEMS_NAMED = 50


def some(places: Sequence[object], most: int = 6) -> str:
    return ", ".join(map(str, places[:most])) + (" …" if len(places) > most else "")


class Reading:
    def __init__(self, file: str, rules: Rules) -> None:
        self.file, self.rules = file, rules
        self.colours, self.districts = words.colours(rules), words.districts(rules)
        self.remarks: dict[RemarkKind, dict[str, None]] = {}
        self.notes: dict[str, list[str]] = {}
        self.problems: dict[tuple[object, ...], tuple[str, Refusal, list[object]]] = {}
        """Each mistake once: its tab, its first refusal, and all rows that have it."""
        self._refused: set[tuple[str, int, object]] = set()
        self.tab = ""
        """Stands beside the number of a row while one of several tabs is read."""

    def remark(self, kind: RemarkKind, place: int | str) -> None:
        self.remarks.setdefault(kind, {})[self._named(place)] = None

    def quote(self, note: str, row: int) -> None:
        self.notes.setdefault(note, []).append(self._named(row))

    def _named(self, place: int | str) -> str:
        return f"{place} ({self.tab})" if self.tab else str(place)

    def refuse(self, code: Code, row: int = 0, **facts: object) -> None:
        """Reading goes on, and `finish` raises it. A cell has only its first problem."""
        if (cell := (self.tab, row, facts.get("column", code))) not in self._refused:
            self._refused.add(cell)
            first = self.tab, Refusal(code, file=self.file, row=row, **facts)
            self.problems.setdefault((self.tab, code, *facts.values()), (*first, []))[2].append(row)

    def finish(self) -> None:
        causes = []
        for tab, refusal, (_, *others) in list(self.problems.values())[:_PROBLEMS_NAMED]:
            if len(self.problems) == 1 and not (tab or others):
                raise refusal
            cause = explain(refusal, self.rules)
            if others:
                cause += " " + tr("Likewise in row {rows}.", rows=some(others, _PROBLEMS_NAMED))
            causes.append(explain(Refusal("sheet_on_tab", tab=tab, cause=cause)) if tab else cause)
        if causes:
            raise Refusal("sheet_problems", n=len(self.problems), causes="\n".join(causes))
