"""The award ceremony: settle what is open, declare the result, and reveal it from last to first."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import result, show
from tenochtitlan_desk.desk.show import stage_of
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.attention.attention import doubts
from tenochtitlan_desk.screens.attention.remedies import remedies
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.show.next_key import next_text
from tenochtitlan_desk.screens.show.podium import ranking
from tenochtitlan_desk.screens.show.projector import Projector
from tenochtitlan_desk.screens.show.scene import Scene
from tenochtitlan_desk.wording import finding_text, team_name, tr

_MOST_NAMED = 6


class _Doubt(Struct, frozen=True):
    key: str
    text: str
    remedy: str


class _View(Struct, frozen=True):
    scene: Scene | None
    """What the board shows, once the ceremony has begun."""
    verdict: str
    doubts: list[_Doubt]
    tie: str
    next: str
    second_screen: bool
    is_over: bool


def doubt_text(rules: Rules, doubt: Finding) -> str:
    """Without points, since the children may be looking on."""
    if doubt.code == "count_differs_from_site":
        name = team_name(rules, doubt.district)
        return tr("District {name}: the count is far from what the site noted.", name=name)
    return finding_text(doubt, rules)


def begin_ceremony(shell: Shell) -> None:
    """It asks only if something is still open. A district with no count, or with rival ones, is settled first."""
    desk, found = shell.app.desk, doubts(shell.app)
    if unsettled := _unsettled(found):
        if (
            shell.page_name == "board"
        ):  # The children may see this page, so it is only refused, with the cause.
            result.declare(desk)
        remedies(shell, unsettled)[0].deed()
        return

    def begin() -> None:
        show.begin_ceremony(desk)
        if not shell.page.presents():
            shell.open("ceremony")

    lines = [f"• {doubt_text(desk.game.rules, doubt)}" for doubt in found]
    if len(lines) > _MOST_NAMED:
        lines[_MOST_NAMED:] = ["…"]
    if Phase.BEFORE < desk.phase < Phase.ENDED:
        lines.insert(0, tr("The clock still has time left, and the ceremony does not stop it."))
    if lines:
        lines += [
            "",
            tr("After that only you can change the result. If another count arrives, this laptop asks you."),
        ]
        options = [Option(tr("Begin the ceremony"), begin)]
        if found and shell.page_name != "ceremony":
            options.append(Option(tr("Settle it first"), partial(shell.open, "ceremony"), "plain"))
        shell.ask(Choice(tr("Begin the ceremony anyway?"), "\n".join(lines), options))
    else:
        begin()


def _unsettled(found: list[Finding]) -> Finding | None:
    return next((doubt for doubt in found if doubt.code in ("count_missing", "counts_disagree")), None)


class CeremonyPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._projector = Projector(self.app)

    def title(self) -> str:
        return tr("Ceremony")

    def presents(self) -> bool:
        return True

    def busy(self) -> bool:
        return self.desk.game.board.revealed is not None

    def _tied(self) -> list[list[Colour]]:
        state = self.desk.game
        order = ranking(state) if any(state.city_counts(d) or state.buildings(d) for d in COLOURS) else []
        shared = [rank for rank, n in Counter(rank for rank, _ in order).items() if n > 1]
        return [[district for rank, district in order if rank == each] for each in shared]

    def _names(self, group: Sequence[Colour]) -> str:
        return " & ".join(team_name(self.desk.game.rules, district) for district in group)

    def _tie_text(self) -> str:
        lines = [tr("Tie: {names} share a place.", names=self._names(group)) for group in self._tied()]
        if settled := self.desk.game.result.tie_break:
            lines.append(tr("Tie settled for {names}.", names=self._names(settled)))
        return " ".join(lines)

    def view(self) -> _View:
        found, rules = doubts(self.app), self.desk.game.rules
        unsettled = _unsettled(found)
        if unsettled:
            begin = tr("Settle district {name} first", name=team_name(rules, unsettled.district))
        else:
            begin = tr("Begin the ceremony")
        return _View(
            scene=self._projector.scene() if self.busy() else None,
            verdict=tr("Still open") if found else "✓ " + tr("All four cities are counted"),
            doubts=[
                _Doubt(one.key, doubt_text(rules, one), remedies(self.shell, one)[0].text) for one in found
            ],
            tie="" if unsettled else self._tie_text(),
            next=next_text(self.desk) if self.busy() else begin,
            second_screen=self.shell.host.second_screen.is_open,
            is_over=stage_of(self.desk) == "after",
        )

    @action
    def go_on(self) -> None:
        """From the replay on, the board's own page has the keys."""
        if not self.busy():
            begin_ceremony(self.shell)
            return
        show.forward(self.desk)
        if show.act_of(self.desk) != "podium":
            self.shell.open("board")

    @action
    def go_to_certificates(self) -> None:
        self.shell.go_home()

    @action
    def go_back(self) -> None:
        show.backward(self.desk)

    @action
    def settle_tie(self) -> None:
        settled = self.desk.game.result.tie_break
        options = [
            Option(
                tr("{name} is ahead", name=self._names([district])),
                partial(result.break_tie, self.desk, (*settled, district)),
            )
            for group in self._tied()
            for district in group
        ]
        if settled:
            options.append(Option(tr("Share the place"), partial(result.break_tie, self.desk, ()), "plain"))
        text = tr("Without a decision, tied districts share the better place and each gets its prize.")
        self.shell.ask(Choice(tr("Who won the tie-break?"), text, options))

    @action
    def resolve(self, key: str) -> None:
        for doubt in doubts(self.app):
            if doubt.key == key:
                remedies(self.shell, doubt)[0].deed()

    @action
    def switch_second_screen(self) -> None:
        self.shell.host.second_screen.switch()
