"""Time that the leader cut off the clock was not played.

Setting the time left from 72 to 11 minutes makes game time jump from minute 18 to 79. What is booked a minute later
bears minute 80, and happened in the 19th minute of play. Time that is given back shortens the latest cuts.
"""

from collections.abc import Callable
from typing import Protocol

from tenochtitlan_desk.rules.entry import Record
from tenochtitlan_desk.rules.events import ClockSet
from tenochtitlan_desk.rules.phases import MINUTE_MS, Activity, allows, phase_at
from tenochtitlan_desk.rules.settings import Rules

_CLOCKS_DIFFER_MS = 1_000

Cut = tuple[int, int]
"""From one game time to a later one."""


class Timed(Protocol):
    """What this needs of a `GameState`."""

    rules: Rules

    @property
    def clock(self) -> Record[ClockSet] | None: ...
    def records(self, kind: type[ClockSet]) -> list[Record[ClockSet]]: ...


def cuts(state: Timed) -> list[Cut]:
    """In order. Only the clock that counts is asked: not a joined game's, nor one started by hand before it."""
    return _cuts_and_repeat(state)[0]


def lateness(state: Timed) -> Callable[[Record[object], Activity], bool]:
    """Tells what was booked after its signal: on purpose, or on a device that had not heard of a cut.

    A booking of the second kind bears a game time that was cut off, and was really made that much later.
    """
    skipped, repeated_until = _cuts_and_repeat(state)

    def is_late(booking: Record[object], activity: Activity) -> bool:
        at_ms = 0 if getattr(booking.event, "sheet", "") else booking.entry.game_ms or 0
        return getattr(booking.event, "late", False) or any(
            max(start, repeated_until) + _CLOCKS_DIFFER_MS < at_ms < end
            and not allows(phase_at(state.rules, at_ms + end - start), activity)
            for start, end in skipped
        )

    return is_late


def _cuts_and_repeat(state: Timed) -> tuple[list[Cut], int]:
    """With them, the latest game time that was played twice because the clock was set back."""
    found: list[Cut] = []
    repeated_until = 0
    last = state.clock
    for one in state.records(ClockSet) if last else ():
        if last and (one.entry.game, one.event.by_hand) != (last.entry.game, last.event.by_hand):
            continue
        if one.event.action != "adjust" or one.entry.game_ms is None:
            continue
        jump = one.event.elapsed_ms - one.entry.game_ms
        if jump > 0:
            found.append((one.entry.game_ms, one.event.elapsed_ms))
        while jump < 0 and found:
            start, end = found.pop()
            if end + jump > start:
                found.append((start, end + jump))
            jump += end - start
        if jump < 0 and not found:
            repeated_until = max(repeated_until, one.event.elapsed_ms - jump)
    return found, repeated_until


def played_ms(skipped: list[Cut], game_ms: int) -> int:
    return max(game_ms - sum(max(min(end, game_ms) - start, 0) for start, end in skipped), 0)


def played_length(state: Timed) -> int:
    """Of the whole game, and at least a minute."""
    return max(played_ms(cuts(state), state.rules.minutes * MINUTE_MS), MINUTE_MS)
