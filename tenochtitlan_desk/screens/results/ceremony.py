"""The award ceremony: check that the result is whole, then reveal it from last to first."""

from collections import Counter
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import districts, games, show
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.final_count import FinalCountPage
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master.stray_question import ask_about_strays
from tenochtitlan_desk.screens.results.doubts import Doubt, doubts
from tenochtitlan_desk.screens.show.podium import ranking
from tenochtitlan_desk.screens.show.projector import Projector
from tenochtitlan_desk.screens.show.scene import Scene
from tenochtitlan_desk.screens.show.steps import next_text
from tenochtitlan_desk.wording import team_name, tr


class _View(Struct, frozen=True):
    scene: Scene | None
    """What the board shows, once the ceremony has begun."""
    doubts: list[Doubt]
    tie: str
    next: str
    second_screen: bool


class CeremonyPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._projector = Projector(self.station)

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

    def _names(self, group: list[Colour] | tuple[Colour, ...]) -> str:
        return " & ".join(team_name(self.desk.game.rules, district) for district in group)

    def _tie_text(self) -> str:
        lines = [tr("Tie: {names} share a place.", names=self._names(group)) for group in self._tied()]
        if settled := self.desk.game.tie_break:
            lines.append(tr("Tie settled for {names}.", names=self._names(settled)))
        return " ".join(lines)

    def view(self) -> _View:
        return _View(
            scene=self._projector.scene() if self.busy() else None,
            doubts=doubts(self.station),
            tie=self._tie_text(),
            next=next_text(self.desk) if self.busy() else tr("Begin the ceremony"),
            second_screen=self.shell.host.second_screen.is_open,
        )

    @action
    def go_on(self) -> None:
        """From the replay on, the board's own page has the keys."""
        if self.busy():
            show.forward(self.desk)
            if show.act_of(self.desk) != "podium":
                self.shell.open("board")
        elif Phase.BEFORE < self.desk.phase < Phase.ENDED:
            text = tr("The clock still has time left, and the ceremony does not stop it.")
            begin = partial(show.begin_ceremony, self.desk)
            self.shell.confirm(
                tr("Begin the ceremony already?"), text, tr("Begin the ceremony"), begin, danger=True
            )
        else:
            show.begin_ceremony(self.desk)

    @action
    def go_back(self) -> None:
        show.backward(self.desk)

    @action
    def settle_tie(self) -> None:
        settled = self.desk.game.tie_break
        options = [
            Option(
                tr("{name} is ahead", name=self._names([district])),
                partial(districts.break_tie, self.desk, (*settled, district)),
            )
            for group in self._tied()
            for district in group
        ]
        if settled:
            options.append(
                Option(tr("Share the place"), partial(districts.break_tie, self.desk, ()), "plain")
            )
        text = tr("Without a decision, tied districts share the better place and each gets its prize.")
        self.shell.ask(Choice(tr("Who won the tie-break?"), text, options))

    @action
    def explain_doubts(self) -> None:
        found = doubts(self.station)
        text = "\n".join([*(doubt.text for doubt in found[:8]), *(["…"] if found[8:] else [])])
        self.shell.ask(Choice(tr("The result is provisional"), text, []))

    @action
    def count(self, district: Colour) -> None:
        self.shell.show(FinalCountPage(self.shell, district))

    @action
    def decide(self, strays: str) -> None:
        ask_about_strays(self.station, strays, self.shell.ask)

    @action
    def waive(self, key: str) -> None:
        self.shell.confirm(
            tr("Do without this device?"),
            tr("Only if no final count was made on it. Whatever it sends later still counts."),
            tr("Do without"),
            lambda: games.note_finding(self.desk, key),
            danger=True,
        )

    @action
    def switch_second_screen(self) -> None:
        self.shell.host.second_screen.switch()
