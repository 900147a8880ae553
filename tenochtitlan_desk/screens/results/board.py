"""The board for a projector: rates, clock and floor prices, and in the end the ceremony."""

from msgspec import Struct

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.rules.evaluation.timeline import present_ms, stock_history
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.intercom.note_text import board_message
from tenochtitlan_desk.screens.results.board_view import Exchange, Floor, exchange, floors
from tenochtitlan_desk.screens.results.podium import Podium, podium
from tenochtitlan_desk.wording import clock_text, tr


class _View(Struct, frozen=True):
    clock: str
    headline: str
    detail: str
    alarm: bool
    practice: bool
    zones: int
    exchanges: list[Exchange]
    floors: list[Floor]
    podium: Podium | None


class BoardPage(Page):
    framed = False
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._histories = Derived(lambda state: {colour: stock_history(state, colour) for colour in COLOURS})

    def title(self) -> str:
        return tr("Board")

    def _message(self) -> tuple[str, str, bool]:
        reading = self.desk.clock.reading()
        if reading is None:
            return tr("Starting soon"), "", False
        if not reading.confirmed:
            return tr("Time not confirmed"), "", False
        if not reading.running:
            return tr("Game paused"), "", False
        if signal := banner_for(self.desk.phase):
            return signal.title, signal.text, True
        return self.desk.game.game.name or "Tenochtitlan", "", False

    def view(self) -> _View:
        state, reading, histories = (
            self.desk.game,
            self.desk.clock.reading(),
            self._histories.of(self.desk.game),
        )
        now_ms = present_ms(state, histories, reading.elapsed_ms if reading else None)
        headline, detail, alarm = self._message()
        if message := board_message(self.station):
            headline, detail = (headline, message) if alarm else (message, "")
        return _View(
            clock=clock_text(time_left_ms(self.desk)),
            headline=headline,
            detail=detail,
            alarm=alarm,
            practice=state.game.practice,
            zones=state.rules.zones,
            exchanges=[exchange(state, self.station.network.state, c, histories[c], now_ms) for c in COLOURS],
            floors=floors(state),
            podium=None if state.board.revealed is None else podium(self.station),
        )

    @action
    def show_options(self) -> None:
        shell, master = self.shell, self.station.profile.role == "master"
        if not master:
            shell.open("menu")
            return
        # The master's main window never starts on the board, so a first page is the second window's.
        if len(shell.pages) == 1:
            options = [Option(tr("Close this window"), shell.quit)]
        else:
            other = shell.host.second_screen
            text = tr("Close the second screen") if other.is_open else tr("On a second screen")
            options = [Option(tr("Leave the board"), shell.back), Option(text, other.switch, "plain")]
        showing = self.desk.game.board.show_scores
        options.append(
            Option(
                tr("Hide the points") if showing else tr("Show the points"),
                lambda: districts.set_board(self.desk, show_scores=not showing),
                "plain",
            )
        )
        shell.ask(Choice(tr("Board"), "", options))
