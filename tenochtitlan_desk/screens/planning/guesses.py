"""Shows which of the simulator's assumptions are guesses, and measures them in the current game."""

from collections.abc import Iterator

from msgspec import Struct

from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.preparation import Preparation
from tenochtitlan_desk.screens.planning.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.learning.basis import Line, caveat, lines
from tenochtitlan_desk.wording import tr


class _View(Struct, frozen=True):
    caveat: str
    lines: list[Line]
    has_game: bool
    measuring: bool
    measured: bool


class GuessesPage(Page):
    needs_game = False

    def __init__(self, shell: Shell, prepared: Preparation) -> None:
        super().__init__(shell)
        self._prepared = prepared
        self._work = SlicedWork(shell)

    def title(self) -> str:
        return tr("Guessed or measured")

    def view(self) -> _View:
        return _View(
            caveat=caveat(self._prepared.basis),
            lines=lines(self._prepared.basis),
            has_game=self.desk.state is not None,
            measuring=self._work.running,
            measured=bool(self._prepared.basis.measured),
        )

    @action
    def measure(self) -> None:
        self._work.start(self._measure(self.desk.game))

    def _measure(self, game: GameState) -> Iterator[None]:
        self._prepared.set_measured((yield from self._prepared.basis.measure(game)))
        if not self._prepared.basis.measured:
            self.shell.tell(tr("This game's journal holds too little to measure anything."))

    @action
    def forget(self) -> None:
        self._work.stop()
        self._prepared.set_measured({})

    def close(self) -> None:
        self._work.stop()
