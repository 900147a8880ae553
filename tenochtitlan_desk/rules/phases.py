"""The signals at the end of a game, and what each one stops."""

from enum import IntEnum
from typing import Literal

from tenochtitlan_desk.rules.settings import Rules

MINUTE_MS = 60_000

Activity = Literal["pay_row", "begin_floor", "finish_floor", "set_roof", "trade"]


class Phase(IntEnum):
    BEFORE = 0
    RUNNING = 1
    HORN = 2
    BUILD_STOP = 3
    ENDED = 4


_STOPPED_BY: dict[Activity, Phase] = {
    "pay_row": Phase.HORN,
    "begin_floor": Phase.BUILD_STOP,
    "finish_floor": Phase.ENDED,
    "set_roof": Phase.ENDED,
    "trade": Phase.ENDED,
}


def phase_at(rules: Rules, elapsed_ms: int | None) -> Phase:
    """`elapsed_ms` is None while the clock has not been started."""
    if elapsed_ms is None:
        return Phase.BEFORE
    left = rules.minutes * MINUTE_MS - elapsed_ms
    if left <= 0:
        return Phase.ENDED
    if left <= rules.build_stop_minutes * MINUTE_MS:
        return Phase.BUILD_STOP
    return Phase.HORN if left <= rules.horn_minutes * MINUTE_MS else Phase.RUNNING


def signal_times(rules: Rules) -> tuple[int, int, int]:
    """The game times of the conch horn, the build stop and the end."""
    end = rules.minutes * MINUTE_MS
    return end - rules.horn_minutes * MINUTE_MS, end - rules.build_stop_minutes * MINUTE_MS, end


def allows(phase: Phase, activity: Activity) -> bool:
    return phase < _STOPPED_BY[activity]
