"""The real stand screen on a journal in memory, with made-up customers in front of it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.stand.practice_text import mistake_text, speech, verdict
from tenochtitlan_desk.screens.stand.situation import Pending
from tenochtitlan_desk.screens.stand.stand import StandPage
from tenochtitlan_desk.screens.stand.stand_view import StandView
from tenochtitlan_desk.simulation.drill import DRILL_SECONDS, Drill
from tenochtitlan_desk.simulation.figures import decimal_text
from tenochtitlan_desk.wording import clock_text, explain, tr, trn


class _Coach(Struct, frozen=True):
    step: Literal["intro", "running", "done"]
    speech: str = ""
    tone: Literal["plain", "warning", "danger"] = "plain"
    time_left: str = ""
    score: str = ""
    verdict: str = ""
    mistakes: list[str] = []


class _View(StandView, frozen=True):
    coach: _Coach


class PracticePage(StandPage):
    needs_game = False
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rules = self.desk.state.rules if self.desk.state else Rules()
        self._colour = self.colours[0]
        self.desk = Desk.in_memory(self.desk.world)
        self.drill: Drill | None = None
        self._began_ms = 0
        self._ended = False
        self._fill_gutter()
        self.desk.listeners.append(self._judge)

    def _fill_gutter(self) -> None:
        games.create_game(self.desk, self._rules, practice=True)
        trading.open_shift(self.desk, self._colour, self._rules.start_stock)
        self.pending = Pending()

    def _gutters(self) -> tuple[Colour, ...]:
        return (self.station.profile.colour,)

    @property
    def _seconds(self) -> float:
        return (self.desk.world.steady_ms() - self._began_ms) / 1000

    @property
    def _over(self) -> bool:
        return self._ended or self._seconds >= DRILL_SECONDS or self._real_game_runs

    @property
    def _real_game_runs(self) -> bool:
        """Then a real child's trade could end up here, and be lost."""
        real = self.station.desk
        if real.state is None or real.state.game.practice:
            return False
        reading = real.clock.reading()
        return reading is not None and reading.running and real.phase < Phase.ENDED

    def view(self) -> _View:
        return _View(**asdict(super().view()), coach=self._coach())

    def _coach(self) -> _Coach:
        if (drill := self.drill) is None:
            return _Coach("intro")
        mistakes = trn("{n} mistake", "{n} mistakes", len(drill.mistakes))
        if self._over:
            served = trn("{n} customer", "{n} customers", len(drill.seconds))
            listed = [mistake_text(mistake) for mistake in drill.mistakes]
            said = explain(Refusal("real_game_runs")) if self._real_game_runs else verdict(drill)
            return _Coach("done", score=f"{served} · {mistakes}", verdict=said, mistakes=listed)
        last = [tr("last {seconds} s", seconds=decimal_text(seconds)) for seconds in drill.seconds[-1:]]
        return _Coach(
            step="running",
            speech=speech(drill),
            tone="danger"
            if drill.stage == "protests"
            else "warning"
            if drill.stage == "regrets"
            else "plain",
            time_left=clock_text(round((DRILL_SECONDS - self._seconds) * 1000)),
            score="\n".join([mistakes, *last]),
        )

    def _judge(self, entries: Sequence[Entry]) -> None:
        if self.drill is None or self._over:
            return
        stock, now = self.desk.game.stocks[self._colour], self._seconds
        for event in map(event_of, entries):
            match event:
                case ev.TradeBooked():
                    self.drill.booked(event.side, event.stones, event.stock_before, stock, now)
                case ev.TradeVoided():
                    self.drill.undone(stock, now)
                case ev.ShiftOpened():
                    self.drill.recounted(stock, now)

    @action
    def begin(self) -> None:
        if self._real_game_runs:
            raise Refusal("real_game_runs")
        self.drill = None
        self._fill_gutter()
        self._began_ms, self._ended = self.desk.world.steady_ms(), False
        self.drill = Drill(self._rules, self._rules.start_stock, seed=self.desk.world.wall_ms())

    @action
    def finish(self) -> None:
        self._ended = True

    @action
    def leave(self) -> None:
        self.shell.back()

    def close(self) -> None:
        self.desk.close()
