"""Shows which of the simulator's assumptions are guesses, and measures them in the current game."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.learning.basis import Basis, Line, caveat, lines
from tenochtitlan_desk.simulation.learning.readings import Reading
from tenochtitlan_desk.wording import tr


class _View(Struct, frozen=True):
    caveat: str
    lines: list[Line]
    has_game: bool
    measuring: bool
    measured: bool


class GuessesPage(Page):
    """`take` is told whenever the measured values change."""

    needs_game = False

    def __init__(self, shell: Shell, basis: Basis, take: Callable[[dict[str, Reading]], None]) -> None:
        super().__init__(shell)
        self._basis, self._take = basis, take
        self._work = SlicedWork(shell)

    def title(self) -> str:
        return tr("Guessed or measured")

    def view(self) -> _View:
        return _View(
            caveat=caveat(self._basis),
            lines=lines(self._basis),
            has_game=self.desk.state is not None,
            measuring=self._work.running,
            measured=bool(self._basis.measured),
        )

    @action
    def measure(self) -> None:
        self._work.start(self._measure(self.desk.game))

    def _measure(self, game: GameState) -> Iterator[None]:
        self._use((yield from self._basis.measure(game)))
        if not self._basis.measured:
            self.shell.tell(tr("This game's journal holds too little to measure anything."))

    @action
    def forget(self) -> None:
        self._work.stop()
        self._use({})

    def _use(self, measured: dict[str, Reading]) -> None:
        self._basis = Basis(self._basis.given, measured)
        self._take(measured)

    def close(self) -> None:
        self._work.stop()
