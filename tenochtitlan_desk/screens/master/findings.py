"""One list of everything odd, each with its remedy in words and as keys."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import cast

from msgspec import Struct

from tenochtitlan_desk.desk import districts, games
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.evaluation.findings import Finding, findings
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.final_count import FinalCountPage
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.dialogs import Option
from tenochtitlan_desk.screens.frame.offers import KeyView
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.sections import route_name
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master.device_findings import device_findings
from tenochtitlan_desk.screens.master.device_questions import ask_for_recount, ask_to_remove
from tenochtitlan_desk.screens.master.stray_question import ask_about_strays
from tenochtitlan_desk.screens.parts.device_text import device_name, trades_text
from tenochtitlan_desk.screens.setup.other_games import ask_to_join
from tenochtitlan_desk.screens.stand.trades import ask_to_void
from tenochtitlan_desk.wording import finding_remedy, finding_text, tr, trn

_MOST_SHOWN = 50
_FIRST = (
    "entries_in_other_game",
    "two_devices",
    "game_alone",
    "device_elsewhere",
    "device_copied",
    "device_silent",
)
"""These grow worse with every trade."""
_UNTIL_MENDED = (
    "two_devices",
    "counts_disagree",
    "backup_failed",
    "entries_in_other_game",
    "phone_removed_holding",
)
"""These cannot be ticked off."""
_MENDED_ON: dict[str, tuple[Route, ...]] = {
    "count_differs": ("stick", "sheets"),
    "price_off_ladder": ("sheets",),
    "sheet_repeats_game": ("sheets",),
    "counts_disagree": ("final_count",),
    "count_differs_from_site": ("final_count",),
    "cities_identical": ("final_count",),
    "count_impossible": ("final_count",),
    "sheet_repeats_trades": ("sheets",),
    "phone_rejected": ("sheets", "stations"),
    "phone_removed_holding": ("sheets", "stations"),
    "late_building": ("final_count",),
    "site_step_illegal": ("final_count",),
    "slips_exceeded": ("journal",),
    "device_silent": ("stick", "sheets", "stations"),
    "device_elsewhere": ("games",),
    "peer_refused": ("stations",),
    "code_missed": ("stations",),
    "network_trouble": ("stick",),
    "backup_failed": ("backups", "stick"),
}


class _Row(Struct, frozen=True):
    key: str
    code: str
    text: str
    remedy: str
    keys: list[KeyView]


class _View(Struct, frozen=True):
    rows: list[_Row]
    more: str


def with_device_findings(station: Station, of_journal: list[Finding]) -> list[Finding]:
    """The most urgent first."""
    found = [*of_journal, *device_findings(station)]
    return sorted(found, key=lambda f: _FIRST.index(f.code) if f.code in _FIRST else len(_FIRST))


def _rivals(gutter: Gutter) -> Counter[str]:
    """The devices in the gutter's open shifts, with the number of trades that each has tapped."""
    shifts = gutter.open_shifts
    trades = Counter({shift.opening.entry.device: 0 for shift in shifts if shift.opening})
    trades.update(
        t.entry.device for shift in shifts for t in shift.totals.trades.values() if not t.event.sheet
    )
    return trades


class FindingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._of_journal = Derived(findings)

    def title(self) -> str:
        return tr("Findings")

    def _all(self) -> list[Finding]:
        return with_device_findings(self.station, self._of_journal.of(self.desk.game))

    def view(self) -> _View:
        found = self._all()
        hidden = max(len(found) - _MOST_SHOWN, 0)
        more = trn(
            "{n} more follows once these are settled.", "{n} more follow once these are settled.", hidden
        )
        return _View([self._row(finding) for finding in found[:_MOST_SHOWN]], more if hidden else "")

    def _row(self, finding: Finding) -> _Row:
        state, remedies = self.desk.game, dict(self._remedies(finding))
        lines = [finding_remedy(finding, state.rules)]
        if finding.code == "two_devices":
            rivals = sorted(_rivals(state.gutters[cast("Colour", finding.facts["colour"])]).items())
            lines.append(" · ".join(f"{device_name(self.station, d)}: {trades_text(n)}" for d, n in rivals))
            if len(rivals) == 1:
                lines.append(tr("It was one device, which counted in two games, or a copy of it."))
        for colour, gutter in state.gutters.items():
            mended_by_count = finding.code == "two_devices" or "recount" in remedies
            if (
                mended_by_count
                and finding.facts.get("colour") == colour
                and (request := gutter.count_request)
            ):
                asked = (
                    device_name(self.station, request.event.device)
                    if request.event.device
                    else tr("The stand")
                )
                lines.append(tr("{device} has been asked to recount.", device=asked))
        keys = [KeyView(name=name, text=option.text, tone=option.tone) for name, option in remedies.items()]
        return _Row(
            key=finding.key,
            code=finding.code,
            text=finding_text(finding, state.rules),
            remedy="\n".join(filter(None, lines)),
            keys=keys,
        )

    def _remedies(self, finding: Finding) -> Iterator[tuple[str, Option]]:
        shell, desk, colour = self.shell, self.desk, cast("Colour", finding.facts.get("colour"))
        match finding.code:
            case "two_devices":
                for device in sorted(_rivals(desk.game.gutters[colour])):
                    text = tr("{device} goes on", device=device_name(self.station, device))
                    yield f"keep_{device}", Option(text, partial(ask_for_recount, shell, colour, device))
            case "stock_jumps" | "stock_below_zero" | "count_differs":
                yield "recount", Option(tr("Ask for a recount"), partial(ask_for_recount, shell, colour))
            case "entry_rivalled":
                yield "recount_all", Option(tr("Ask for a recount"), self._recount_all)
            case "late_trade" | "price_off_ladder":
                yield (
                    "void",
                    Option(tr("Void"), partial(ask_to_void, shell, desk, colour, finding.subject), "plain"),
                )
            case "late_row":
                yield "undo", Option(tr("Undo"), partial(self._ask_to_undo, finding), "plain")
            case "entries_in_other_game":
                ask = partial(ask_about_strays, self.station, finding.subject, shell.ask)
                yield "decide", Option(tr("Decide"), ask)
            case "phone_removed_holding":
                yield (
                    "do_without",
                    Option(tr("Do without it"), partial(ask_to_remove, shell, finding.subject), "plain"),
                )
            case "game_alone":
                yield "join", Option(tr("Join"), partial(ask_to_join, shell, str(finding.facts["game"])))
        for page in _MENDED_ON.get(finding.code, ()):
            district = cast("Colour | None", finding.facts.get("district"))
            go = partial(self._count, district) if page == "final_count" else partial(shell.open, page)
            yield page, Option(f"{route_name(page)} ›", go, "plain")
        if finding.code not in _UNTIL_MENDED:
            yield "tick", Option(tr("Tick off"), partial(self._ask_to_tick, finding), "plain")

    def _count(self, district: Colour | None) -> None:
        self.shell.show(FinalCountPage(self.shell, district))

    def _recount_all(self) -> None:
        for colour in COLOURS:
            ask_for_recount(self.shell, colour)
        self.shell.tell(tr("All exchanges are asked to recount."))

    def _ask_to_undo(self, finding: Finding) -> None:
        undo = partial(districts.undo_step, self.desk, finding.subject)
        text = finding_text(finding, self.desk.game.rules)
        self.shell.confirm(tr("Take this row back?"), text, tr("Undo"), undo, danger=True)

    def _ask_to_tick(self, finding: Finding) -> None:
        """Asks, because the list moves as news arrives and a tick cannot be taken back."""
        note = partial(games.note_finding, self.desk, finding.key)
        self.shell.confirm(
            tr("Tick this off?"), finding_text(finding, self.desk.game.rules), tr("Tick off"), note
        )

    @action
    def mend(self, key: str, remedy: str) -> None:
        for finding in self._all():
            if finding.key == key and (option := dict(self._remedies(finding)).get(remedy)):
                option.choose()
