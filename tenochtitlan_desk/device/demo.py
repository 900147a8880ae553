"""A simulated game played through five real stations that sync over loopback.

Only the game clocks run fast. Links keep real time, or they would take every pause for a stall.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import get_args

from tenochtitlan_desk.desk import games, play, show, trading
from tenochtitlan_desk.desk.clock import GameClock
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.loopback import introduce
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions, Player
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.recorder import Recorder, check_no_real_game

log = logging.getLogger(__name__)

SLOWEST, FASTEST = 1, 600
REVEAL_SECONDS = 3

_SLIDE_SECONDS = 25
"""At speed 1."""
_HOLD_SECONDS = {"replay": show.REPLAY_MS / 1000 + 4, "podium": 12, "trading": 8, "question": 8}
_STEP_MS = 1000
_HEAD_START_MS = 240_000
"""Played at once, since little is traded before the first laps are run."""
_PLAYERS = (Player("thumb"), Player("palaces"), Player("thumb"), Player("value"))
_LONGEST_BURST_SECONDS = 0.03


class Demo:
    """`open_station` gives a started station that listens on loopback; its caller runs and closes it."""

    def __init__(
        self,
        folder: Path,
        open_station: Callable[[Path], App],
        seed: int,
        speed: float,
        rules: Rules | None = None,
    ) -> None:
        folders = {colour: folder / f"demo-{colour}" for colour in COLOURS}
        for used in (folder, *folders.values()):
            with Desk.read(used) as held:
                check_no_real_game(held)
        self.speed = speed
        self.game = SimulatedGame(rules or Rules(), Assumptions(players=_PLAYERS), seed)
        self.master = open_station(folder)
        self.stands = {colour: open_station(own) for colour, own in folders.items()}
        self.linked = False
        self.counted = False
        self._steady_ms = 0
        self._credit_ms = self._waited = 0.0
        self._desks = [app.desk for app in (self.master, *self.stands.values())]
        for desk in self._desks:
            self._drive_clock(desk)
        self._id = games.create_game(
            self.master.desk, self.game.rules, name="Demo", practice=True, master=True
        )
        self.master.take_role("master")
        self._recorder = Recorder(self.master.desk, {colour: s.desk for colour, s in self.stands.items()})
        self._script = self._run()

    @property
    def trouble(self) -> Code | None:
        """The code of the refusal that keeps the devices from linking, if there is one."""
        states = [app.sync.state for app in (self.master, *self.stands.values())]
        failed = [state.pairing_trouble for state in states if state.pairing == "failed"]
        return next(filter(None, [*failed, *(state.trouble for state in states)]), None)

    def advance(self, seconds: float) -> None:
        """Plays what `seconds` of real time are worth. A slow machine falls behind instead of freezing."""
        if self.master.desk.game.game.id != self._id:
            return
        self._credit_ms = min(self._credit_ms, _STEP_MS) + seconds * self.speed * 1000
        self._waited += seconds
        until = time.perf_counter() + _LONGEST_BURST_SECONDS
        while next(self._script, False) and time.perf_counter() < until:
            pass

    def stop(self) -> None:
        """Leaves the clock standing, so that a kept folder opens as it was left."""
        desk = self.master.desk
        if (reading := desk.clock.reading()) and reading.running and play.may_set_clock(desk):
            play.pause_clock(desk)

    def _drive_clock(self, desk: Desk) -> None:
        world = World(lambda: self._steady_ms, lambda: self._steady_ms)
        desk.clock = GameClock(lambda: desk.state, desk.local, world)

    def _run(self) -> Iterator[bool]:
        """Yields whether there is more to do at once."""
        yield from self._link()
        self.linked = True
        yield from self._explain()
        if self.master.desk.clock.reading() is None:
            play.start_clock(self.master.desk)
        while not self.game.over:
            reading = self.master.desk.clock.reading()
            if (
                reading
                and reading.running
                and (self._credit_ms >= _STEP_MS or self._steady_ms < _HEAD_START_MS)
            ):
                self._credit_ms = max(self._credit_ms - _STEP_MS, 0)
                self._play_until(reading.elapsed_ms + _STEP_MS)
                yield True
            else:
                yield False
        yield from self._end()

    def _link(self) -> Iterator[bool]:
        for colour, stand in self.stands.items():
            stand.take_role("stand", [colour])
            introduce(self.master, stand)
        for colour, stand in self.stands.items():
            while not stand.desk.state or stand.desk.state.game.id != self._id:
                if (other := stand.sync.state.other_game) and other.id == self._id:
                    stand.sync.accept_game()
                yield False
            if self.master.desk.game.gutters[colour].holder is None:  # Else a visitor's phone was quicker.
                trading.open_shift(stand.desk, colour, self.game.rules.start_stock)
        while any(stand.sync.state.pairing == "searching" for stand in self.stands.values()):
            yield False
        for app in (self.master, *self.stands.values()):
            app.sync.close_pairing()

    def _play_until(self, elapsed_ms: int) -> None:
        """Moves first and the clocks after, so that no signal comes before a move that preceded it."""
        for colour, stand in self.stands.items():
            if stand.desk.game.game.id == self._id:
                self.game.yard.stocks[colour] = stand.desk.game.gutters[colour].stock
        for move in self.game.play_until(elapsed_ms / 1000):
            try:
                self._recorder.book(move)
            except Refusal as refusal:  # The visitor may have reset the clock or undone a step.
                log.info("The demo skips %s: %s", move, refusal)
        self._steady_ms += _STEP_MS
        for desk in self._desks:
            desk.clock.tick()

    def _end(self) -> Iterator[bool]:
        self.stop()
        self._recorder.count_cities()
        self.counted = True
        show.begin_ceremony(self.master.desk)
        desk = self.master.desk
        while (desk.game.board.revealed or 0) < len(COLOURS):
            yield from self._hold(REVEAL_SECONDS)
            show.forward(desk)
        while True:  # From the podium through the story and back to it, for as long as the visitor likes.
            yield from self._hold(_HOLD_SECONDS.get(show.act_of(desk), _HOLD_SECONDS["podium"]))
            show.forward(desk)

    def _explain(self) -> Iterator[bool]:
        desk = self.master.desk
        for slide, name in enumerate(show.SLIDES):
            show.change(desk, slide=slide)
            for side in get_args(Side) if name == "trying" else ():
                yield from self._hold(_SLIDE_SECONDS / self.speed)
                with suppress(Refusal):  # Other rules may have fewer stones in the gutter.
                    show.try_trade(desk, side, 10)
            yield from self._hold(_SLIDE_SECONDS / self.speed)
        show.change(desk, slide=None, trial=None, show_scores=True)

    def _hold(self, seconds: float) -> Iterator[bool]:
        self._waited = 0
        while self._waited < seconds:
            yield False
