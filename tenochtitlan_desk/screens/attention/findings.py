"""The page that lists all that needs the leader, each with its remedy in words and as keys."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.rules.attention import Finding, grouped
from tenochtitlan_desk.rules.evaluation.findings import findings_of_play
from tenochtitlan_desk.screens.attention.attention import attention
from tenochtitlan_desk.screens.attention.remedies import advice, remedies
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import finding_text, tr, trn

_MOST_SHOWN = 50


class _Row(Struct, frozen=True):
    key: str
    code: str
    text: str
    remedy: str
    keys: list[KeyView]


class _View(Struct, frozen=True):
    rows: list[_Row]
    more: str


class FindingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history = Derived(findings_of_play)
        self._singly: set[str] = set()
        """The codes whose group the leader has opened."""

    def title(self) -> str:
        return tr("Findings")

    def interrupting(self) -> list[tuple[Finding, list[Offer]]]:
        """For the alerts, which the shell shows over any page."""
        found = (finding for finding in attention(self.app) if finding.treatment.interrupts)
        return [(finding, remedies(self.shell, finding)) for finding in found]

    def _all(self) -> list[Finding]:
        found = attention(self.app, self._history)
        return grouped(found, lambda finding: finding.key if finding.code in self._singly else None)

    def view(self) -> _View:
        found = self._all()
        hidden = max(len(found) - _MOST_SHOWN, 0)
        more = trn(
            "{n} more follows once these are settled.", "{n} more follow once these are settled.", hidden
        )
        rows = [
            _Row(
                key=finding.key,
                code=finding.code,
                text=finding_text(finding, self.desk.game.rules),
                remedy=advice(self.shell, finding),
                keys=keys_of(self._offers(finding)),
            )
            for finding in found[:_MOST_SHOWN]
        ]
        return _View(rows, more if hidden else "")

    def _offers(self, finding: Finding) -> Iterator[Offer]:
        """A group can be ticked off, or opened to mend its members."""
        if finding.others:
            yield Offer("singly", tr("Show one by one"), partial(self._singly.add, finding.code))
        yield from (one for one in remedies(self.shell, finding) if one.name == "tick" or not finding.others)

    @action
    def mend(self, key: str, remedy: str) -> None:
        for finding in self._all():
            if finding.key == key:
                take(self._offers(finding), remedy)
