"""The game clock. A single tap pauses or resumes it, and changes nothing else."""

import re
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase, phase_at
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.dialogs import Keypad
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games import ending
from tenochtitlan_desk.screens.parts.readiness import ready_text, stragglers_text
from tenochtitlan_desk.wording import clock_text, tr


class _View(Struct, frozen=True):
    time: str
    status: str
    warning: bool
    signals: str
    changes: list[KeyView]
    keys: list[KeyView]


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
        return _View(
            time=clock_text(time_left_ms(self.desk)),
            status=self._status(),
            warning=reading is not None and not (reading.running and reading.confirmed),
            signals=tr(
                "Conch horn at {horn} · build stop at {stop}",
                horn=clock_text(rules.horn_minutes * MINUTE_MS),
                stop=clock_text(rules.build_stop_minutes * MINUTE_MS),
            ),
            changes=keys_of(self._changes()),
            keys=keys_of(self._keys()),
        )

    def _changes(self) -> Iterator[Offer]:
        if play.may_set_clock(self.desk):
            if self.desk.clock.reading():
                yield Offer("minuteLess", tr("− 1 minute"), partial(self._add_minutes, -1))
                yield Offer("minuteMore", tr("+ 1 minute"), partial(self._add_minutes, 1))
            yield Offer("typeTime", tr("Type the time left"), self._ask_time)

    def _keys(self) -> Iterator[Offer]:
        desk, reading, may_set = self.desk, self.desk.clock.reading(), play.may_set_clock(self.desk)
        if self._minutes and may_set:
            yield Offer("dropChange", tr("Cancel"), partial(self._add_minutes, -self._minutes))
            text = tr("Set to {time}", time=clock_text(self._changed_ms()))
            yield Offer("applyChange", text, partial(self._set, self._changed_ms()), tone="primary")
            return
        if reading and not reading.confirmed:
            yield Offer("confirmTime", tr("The time is right"), self._confirm_time, tone="primary")
        if reading is None or (self._is_master and self._by_hand):
            text = tr("Start from the beginning") if reading else tr("Start the clock")
            yield Offer("start", text, partial(ending.start, self.shell), tone="primary")
        if desk.phase == Phase.ENDED:
            count = partial(self.shell.open, "final_count")
            yield Offer("toFinalCount", tr("Final count") + " ›", count, tone="primary")
        elif reading and may_set and reading.running:
            yield Offer("pause", tr("Pause"), partial(play.pause_clock, desk))
        elif reading and may_set:
            yield Offer("resume", tr("Play on"), partial(play.resume_clock, desk), tone="primary")

    @action
    def use(self, name: str) -> None:
        take([*self._changes(), *self._keys()], name)

    def _status(self) -> str:
        reading = self.desk.clock.reading()
        if reading is None:
            if self._is_master:
                return f"{tr('Clock not started')} · {ready_text(self.app)}"
            return tr("The master starts the clock. Start it here only if this device has no connection.")
        if not reading.confirmed:
            return tr("This time is not certain. Compare it with another device.")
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

    def _add_minutes(self, minutes: int) -> None:
        before = self._changed_ms()
        self._minutes += minutes
        if self._minutes and self._changed_ms() == before:
            self._minutes -= minutes

    def _ask_time(self) -> None:
        hint = tr("Minutes, or minutes:seconds. For example 45 or 12:30.")
        if self.desk.clock.reading() is None:
            hint += f" {tr('OK starts the clock.')} {stragglers_text(self.app)}".rstrip()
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
        ending.begin_play(self.shell, partial(play.adjust_clock, self.desk, left_ms))
        self._minutes = 0

    def _confirm_time(self) -> None:
        text = tr("Conch horn, build stop and end then go by this time.")
        title = f"{tr('Is the time right?')} {clock_text(time_left_ms(self.desk))}"
        self.shell.confirm(title, text, tr("The time is right"), self.desk.confirm_time)
