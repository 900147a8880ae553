"""The game clock. No single tap changes it."""

import re
from collections.abc import Callable

from msgspec import Struct

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase, phase_at
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.dialogs import Keypad
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master.readiness import ready_text, stragglers_text
from tenochtitlan_desk.wording import clock_text, tr


class _View(Struct, frozen=True):
    time: str
    status: str
    warning: bool
    signals: str
    may_set: bool
    started: bool
    running: bool
    ended: bool
    may_start: bool
    unconfirmed: bool
    change: str


def _typed_ms(typed: str) -> int:
    found = re.fullmatch(r"(\d+)(?::([0-5]\d))?", typed)
    if found is None:
        raise Refusal("bad_time")
    return int(found[1]) * MINUTE_MS + int(found[2] or 0) * 1000


class ClockPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._minutes = 0
        """To be added to the time left, once the leader applies it."""

    def title(self) -> str:
        return tr("Clock")

    @property
    def _is_master(self) -> bool:
        return self.desk.game.master == self.desk.device

    @property
    def _by_hand(self) -> bool:
        setting = self.desk.game.clock
        return setting is not None and setting.event.by_hand

    def view(self) -> _View:
        rules, reading = self.desk.game.rules, self.desk.clock.reading()
        may_set = games.may_set_clock(self.desk)
        change = tr("Set to {time}", time=clock_text(self._changed_ms()))
        return _View(
            time=clock_text(time_left_ms(self.desk)),
            status=self._status(),
            warning=reading is not None and not (reading.running and reading.confirmed),
            signals=tr(
                "Conch horn at {horn} · build stop at {stop}",
                horn=clock_text(rules.horn_minutes * MINUTE_MS),
                stop=clock_text(rules.build_stop_minutes * MINUTE_MS),
            ),
            may_set=may_set,
            started=reading is not None,
            running=reading is not None and reading.running,
            ended=self.desk.phase == Phase.ENDED,
            may_start=reading is None or (self._is_master and self._by_hand),
            unconfirmed=reading is not None and not reading.confirmed,
            change=change if self._minutes and may_set else "",
        )

    def _status(self) -> str:
        reading = self.desk.clock.reading()
        if reading is None:
            if self._is_master:
                return f"{tr('Clock not started')} · {ready_text(self.station)}"
            return tr("The master starts the clock. Start it here only if this device has no connection.")
        if not reading.confirmed:
            return tr("This device was off or asleep. Compare the time with another device.")
        if not reading.running:
            return tr("The clock is paused.")
        if self.desk.phase == Phase.ENDED:
            return tr("The game is over.")
        if self._by_hand:
            return tr("Started by hand. This holds until the master sets the clock.")
        return (
            tr("The clock is running.")
            if self._is_master
            else tr("The clock is running. The master sets it.")
        )

    def _changed_ms(self) -> int:
        total = self.desk.game.rules.minutes * MINUTE_MS
        return min(max(time_left_ms(self.desk) + self._minutes * MINUTE_MS, 0), total)

    def _ask(self, title: str, yes: str, command: Callable[[], object], warning: str = "") -> None:
        text = (
            tr("This holds for every device.")
            if self._is_master
            else tr("This holds until the master sets the clock.")
        )
        self.shell.confirm(title, warning or text, yes, command)

    @action
    def start(self) -> None:
        title = tr("Start the clock at {time}?", time=clock_text(self.desk.game.rules.minutes * MINUTE_MS))
        self._ask(
            title, tr("Start the clock"), lambda: games.start_clock(self.desk), stragglers_text(self.station)
        )

    @action
    def pause(self) -> None:
        self._ask(tr("Pause the clock?"), tr("Pause the clock"), lambda: games.pause_clock(self.desk))

    @action
    def resume(self) -> None:
        self._ask(tr("Let the clock run on?"), tr("Run on"), lambda: games.resume_clock(self.desk))

    @action
    def add_minutes(self, minutes: int) -> None:
        before = self._changed_ms()
        self._minutes += minutes
        if self._changed_ms() == before:
            self._minutes -= minutes

    @action
    def apply_change(self) -> None:
        self._set(self._changed_ms())

    @action
    def drop_change(self) -> None:
        self._minutes = 0

    @action
    def ask_time(self) -> None:
        hint = tr("Minutes, or minutes:seconds. For example 45 or 12:30.")
        if self.desk.clock.reading() is None:
            hint += " " + tr("OK starts the clock.")
        self.shell.ask(
            Keypad(
                tr("How much time is left?"),
                lambda typed: self._take_typed(_typed_ms(typed)),
                hint=lambda _: hint,
                signs=":",
            )
        )

    def _take_typed(self, left_ms: int) -> None:
        """One missing digit would end the game on every device, so a time beyond a signal is asked about."""
        rules = self.desk.game.rules
        phase = phase_at(rules, rules.minutes * MINUTE_MS - left_ms)
        if phase > self.desk.phase and (signal := banner_for(phase)):
            yes = tr("Set to {time}", time=clock_text(left_ms))
            text = tr("That gives the signal “{signal}” at once.", signal=signal.title)
            self.shell.confirm(f"{yes}?", text, yes, lambda: self._set(left_ms), danger=True)
        else:
            self._set(left_ms)

    def _set(self, left_ms: int) -> None:
        games.adjust_clock(self.desk, left_ms)
        self._minutes = 0

    @action
    def confirm_time(self) -> None:
        text = tr("Conch horn, build stop and end then go by this time.")
        self.shell.confirm(tr("Is the time right?"), text, tr("The time is right"), self.desk.confirm_time)
