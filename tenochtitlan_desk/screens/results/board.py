"""The board for a projector. On the master it also has the keys that drive the show."""

from functools import partial
from math import ceil

from msgspec import Struct

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.skipped_time import played_length
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.show.next_key import next_text
from tenochtitlan_desk.screens.show.projector import Projector
from tenochtitlan_desk.screens.show.scene import Scene
from tenochtitlan_desk.screens.show.slides import slide_of
from tenochtitlan_desk.wording import tr


class _Keys(Struct, frozen=True):
    """`replay` is how far the replay has come, from 0 to 1, while it is shown."""

    next: str
    can_go_back: bool
    trying: bool
    replay: float | None
    playing: bool


class _View(Struct, frozen=True):
    scene: Scene
    keys: _Keys | None
    way_home: bool


class BoardPage(Page):
    framed = False
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._projector = Projector(self.app)

    def title(self) -> str:
        return tr("Board")

    def presents(self) -> bool:
        return True

    @property
    def _leads(self) -> bool:
        return self.app.profile.role == "master"

    @property
    def _length_ms(self) -> int:
        return played_length(self.desk.game)

    def view(self) -> _View:
        return _View(
            scene=self._projector.scene(),
            # The master's main window never starts on the board, so a first page is the children's second screen.
            keys=self._keys() if self._leads and len(self.shell.pages) > 1 else None,
            way_home=len(self.shell.pages) > 1,
        )

    def _keys(self) -> _Keys | None:
        act, state, step = show.act_of(self.desk), self.desk.game, next_text(self.desk)
        replay = self._projector.replay_ms() / self._length_ms if act == "replay" else None
        keys = _Keys(
            next=step,
            can_go_back=act not in ("market", "counting"),
            trying=self._shows("trying"),
            replay=replay,
            playing=state.board.playing and (replay or 0) < 1,
        )
        return keys if step else None

    def _shows(self, slide: show.Slide) -> bool:
        return self._leads and show.act_of(self.desk) == "slides" and slide_of(self.desk.game) == slide

    @action
    def step(self, forward: bool) -> None:
        """The leader's home has the clock after the last slide, and the certificates after the last question."""
        over = forward and self._leads and (show.is_last_step(self.desk) or self._shows(show.SLIDES[-1]))
        self.shell.step_show(forward)
        if over:
            self.shell.home()

    @action
    def home(self) -> None:
        self.shell.home()

    @action
    def try_trade(self, side: Side, stones: int) -> None:
        if self._shows("trying"):
            show.try_trade(self.desk, side, stones)

    @action
    def play_or_pause(self) -> None:
        """At its end the replay begins again."""
        if self._leads and show.act_of(self.desk) == "replay":
            at_ms = self._projector.replay_ms()
            over = at_ms >= self._length_ms
            show.seek(self.desk, 0 if over else at_ms, playing=over or not self.desk.game.board.playing)

    @action
    def seek(self, share: float) -> None:
        at_ms = round(share * ceil(self._length_ms / MINUTE_MS)) * MINUTE_MS
        board = self.desk.game.board
        if self._leads and (board.playing or at_ms != board.replay_ms):
            show.seek(self.desk, at_ms, playing=False)

    @action
    def show_options(self) -> None:
        shell, board, change = self.shell, self.desk.game.board, partial(show.change, self.desk)
        if not self._leads:
            shell.open("menu")
            return
        if len(shell.pages) == 1:
            options = [Option(tr("Close this window"), shell.quit)]
        else:
            other = shell.host.second_screen
            text = tr("Close the second screen") if other.is_open else tr("On a second screen")
            options = [Option(tr("Leave the board"), shell.back), Option(text, other.switch, "plain")]
        switches = []
        if show.act_of(self.desk) == "market":
            points = tr("Hide the points") if board.show_scores else tr("Show the points")
            costs = tr("Hide what a point costs") if board.show_costs else tr("Show what a point costs")
            cities = tr("Show the cities") if board.hide_cities else tr("Hide the cities")
            switches = [
                (points, partial(change, show_scores=not board.show_scores, hide_cities=False)),
                (costs, partial(change, show_costs=not board.show_costs)),
                (cities, partial(change, hide_cities=not board.hide_cities, show_scores=False)),
            ]
        motion = tr("Switch motion on") if board.still else tr("Switch motion off")
        switches.append((motion, partial(change, still=not board.still)))
        options += [Option(text, switch, "plain") for text, switch in switches]
        note = "" if self.desk.game.site.plots else tr("Cities appear once the building site records them.")
        shell.ask(Choice(tr("Board"), note, options))
