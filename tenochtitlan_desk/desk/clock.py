"""The game clock as this device knows it.

The journal says what was last set. From there the clock runs on the steady time of this device, so a wall clock
that is wrong or jumps changes nothing. Only across a restart is there nothing but wall time to go by.
"""

from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from tenochtitlan_desk.desk.local import Local
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.rules.entry import LARGEST_NUMBER
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import Phase, phase_at
from tenochtitlan_desk.rules.refusal import Refusal

SLEEP_MS = 30_000
"""A gap between ticks this long means that the device slept."""
_DRIFT_MS = 1_000


class Reading(Struct, frozen=True):
    """`setting` is the id of the entry that the clock runs from."""

    setting: str
    elapsed_ms: int
    running: bool
    confirmed: bool


class _Anchor(Struct, frozen=True):
    setting: str = ""
    elapsed_ms: int = 0
    wall_ms: int = 0
    alone: bool = False
    """The setting is a pause, whose end this device could not hear."""


class GameClock:
    def __init__(self, state: Callable[[], GameState | None], local: Local, world: World) -> None:
        self._state = state
        self._overruled = ("", Phase.BEFORE)
        self._local = local
        self._world = world
        self._stored = local.get("clock", _Anchor, _Anchor())
        self._expected: dict[str, tuple[Reading, int]] = {}
        self._runs_from = ""
        self._zero_ms = 0
        self._confirmed = False
        self._ticked_ms = world.steady_ms()

    def reading(self) -> Reading | None:
        """None until the clock is started."""
        state = self._state()
        setting = state.clock if state else None
        if setting is None:
            return None
        if not (setting.event.running or (self._stored.alone and self._stored.setting == setting.id)):
            return Reading(
                setting=setting.id, elapsed_ms=setting.event.elapsed_ms, running=False, confirmed=True
            )
        if self._runs_from != setting.id and setting.id in self._expected:
            told, at_ms = self._expected.pop(setting.id)
            self._run(setting.id, told.elapsed_ms + self._world.steady_ms() - at_ms, told.confirmed)
        elif self._runs_from != setting.id:
            known = self._stored
            if known.setting != setting.id:
                known = _Anchor(setting.id, setting.event.elapsed_ms, setting.entry.wall_ms)
            self._run(setting.id, known.elapsed_ms + max(self._world.wall_ms() - known.wall_ms, 0), False)
        now = self._world.steady_ms()
        elapsed_ms = min(max(now - self._zero_ms, 0), LARGEST_NUMBER)  # It goes into every envelope.
        return Reading(
            setting=setting.id,
            elapsed_ms=elapsed_ms,
            running=True,
            confirmed=self._confirmed and not self._slept(now),
        )

    def adopt(self, theirs: Reading, *, from_master: bool, delay_ms: int = 0) -> None:
        """Takes a peer's confirmed reading of the same setting: the master's always, another's if ours is unsure.

        `delay_ms` is how long the reading was under way.
        """
        ours = self.reading()
        if ours is None or not ours.running or ours.setting != theirs.setting or not theirs.confirmed:
            return
        if from_master or not ours.confirmed:
            self.anchor(ours.setting, theirs.elapsed_ms + delay_ms)

    def expect(self, reading: Reading) -> None:
        """What the clock shows now by a setting that is about to arrive, so that wall time is never asked."""
        self._expected[reading.setting] = reading, self._world.steady_ms()

    def confirm(self) -> None:
        """A person says that the time shown is right."""
        if reading := self.reading():
            self.anchor(reading.setting, reading.elapsed_ms)

    def go_on_alone(self) -> None:
        """A person says that the pause is over, since the master is out of reach. The clock runs, unconfirmed."""
        if (reading := self.reading()) and not reading.running:
            self._run(reading.setting, reading.elapsed_ms, False)
            self._store(_Anchor(reading.setting, reading.elapsed_ms, self._world.wall_ms(), alone=True))

    def rejoin(self) -> None:
        """The master is in reach, so its pause holds again."""
        if self._stored.alone:
            self._store(_Anchor())

    def overrule(self) -> None:
        """A person goes on although the signal has come, since the time may be wrong. That holds until the next."""
        if reading := self.reading():
            self._overruled = reading.setting, self._phase_at(reading.elapsed_ms)

    @property
    def is_overruled(self) -> bool:
        reading = self.reading()
        if reading is None or reading.confirmed:
            return False
        return self._overruled == (reading.setting, self._phase_at(reading.elapsed_ms))

    def anchor(self, setting: str, elapsed_ms: int) -> None:
        self._run(setting, elapsed_ms, True)
        self._remember()

    def tick(self) -> None:
        now = self._world.steady_ms()
        if self._slept(now):
            self._confirmed = False
        self._ticked_ms = now
        if self._confirmed or self._is_past_new_signal():
            self._remember()

    def _phase_at(self, elapsed_ms: int) -> Phase:
        state = self._state()
        return phase_at(state.rules, elapsed_ms) if state else Phase.BEFORE

    def _is_past_new_signal(self) -> bool:
        """Stored at once, it holds after a restart even if the date has been set back."""
        reading = self.reading()
        if reading is None or not reading.running:
            return False
        stored_ms = self._stored.elapsed_ms if self._stored.setting == reading.setting else 0
        return self._phase_at(reading.elapsed_ms) > self._phase_at(stored_ms)

    def _slept(self, now: int) -> bool:
        return now - self._ticked_ms > SLEEP_MS

    def _run(self, setting: str, elapsed_ms: int, confirmed: bool) -> None:
        self._ticked_ms = self._world.steady_ms()
        self._runs_from, self._zero_ms, self._confirmed = setting, self._ticked_ms - elapsed_ms, confirmed

    def _remember(self) -> None:
        """Ties the clock to this device's wall time, for the next start."""
        alone = self._stored.alone and self._stored.setting == self._runs_from
        elapsed_ms = self._world.steady_ms() - self._zero_ms
        now = _Anchor(self._runs_from, elapsed_ms, self._world.wall_ms(), alone=alone)
        drift = (now.wall_ms - now.elapsed_ms) - (self._stored.wall_ms - self._stored.elapsed_ms)
        if now.setting != self._stored.setting or abs(drift) > _DRIFT_MS or self._is_past_new_signal():
            self._store(now)

    def _store(self, anchor: _Anchor) -> None:
        self._stored = anchor
        with suppress(Refusal):  # A full disk must not stop the countdown.
            self._local.set("clock", anchor)
