"""The award ceremony: check that the result is whole, then reveal it from last to first."""

from collections import Counter
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import districts, games
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.final_count import FinalCountPage
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.results.podium import Doubt, Podium, doubts, podium, ranking, shown_count
from tenochtitlan_desk.wording import team_name, tr


class _View(Struct, frozen=True):
    running: bool
    podium: Podium
    doubts: list[Doubt]
    tie: str
    next: str
    can_hide: bool
    second_screen: bool


class CeremonyPage(Page):
    def title(self) -> str:
        return tr("Ceremony")

    def busy(self) -> bool:
        return self.desk.game.board.revealed is not None

    def _shown(self) -> int:
        return shown_count(self.desk.game, self.desk.game.board.revealed or 0)

    def _tied(self) -> list[list[Colour]]:
        order = ranking(self.desk.game)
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
        state, shown = self.desk.game, self._shown()
        hidden = ranking(state)[: len(COLOURS) - shown]
        return _View(
            running=state.board.revealed is not None,
            podium=podium(self.station),
            doubts=doubts(self.station),
            tie=self._tie_text(),
            next=tr("Reveal place {rank}", rank=hidden[-1][0]) if hidden else "",
            can_hide=shown > 0,
            second_screen=self.shell.host.second_screen.is_open,
        )

    @action
    def begin(self) -> None:
        districts.set_board(self.desk, revealed=0)

    @action
    def reveal(self) -> None:
        shown = shown_count(self.desk.game, min(self._shown() + 1, len(COLOURS)))
        districts.set_board(self.desk, revealed=shown)

    @action
    def hide(self) -> None:
        state, shown = self.desk.game, self._shown()
        fewer = (n for n in range(shown) if shown_count(state, n) < shown)
        districts.set_board(self.desk, revealed=max(fewer, default=0))

    @action
    def end(self) -> None:
        districts.set_board(self.desk)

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
        text = tr("Without a decision, tied districts share the better place and each gets its pallets.")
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
