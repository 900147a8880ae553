"""Beginning play, and the commands of the game clock.

Play begins when the leader starts it, with the clock or without. Stations can book before that, and only the leader
knows whether a helper was trying the keys or a child was being served. So such bookings count, unless the leader
calls them practice at the start.
"""

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.refusal import Refusal


def start_clock(desk: Desk, elapsed_ms: int = 0) -> None:
    if desk.clock.reading() and not _takes_over_clock(desk):
        raise Refusal("clock_started")
    desk.write(ev.ClockSet(action="start", running=True, elapsed_ms=elapsed_ms, by_hand=_by_hand(desk)))


def pause_clock(desk: Desk) -> None:
    desk.write(
        ev.ClockSet(action="pause", running=False, elapsed_ms=_elapsed_ms(desk), by_hand=_by_hand(desk))
    )


def resume_clock(desk: Desk) -> None:
    desk.write(
        ev.ClockSet(action="resume", running=True, elapsed_ms=_elapsed_ms(desk), by_hand=_by_hand(desk))
    )


def adjust_clock(desk: Desk, left_ms: int) -> None:
    """Sets the time left, running or paused as before. Before the start it starts the clock."""
    total = desk.game.rules.minutes * MINUTE_MS
    if not 0 <= left_ms <= total:
        raise Refusal("time_out_of_range", minutes=desk.game.rules.minutes)
    reading = desk.clock.reading()
    desk.write(
        ev.ClockSet(
            action="adjust",
            running=reading is None or reading.running,
            elapsed_ms=total - left_ms,
            by_hand=_by_hand(desk),
        )
    )


def may_set_clock(desk: Desk) -> bool:
    """The master always may; any other device only while no master has."""
    setting = desk.game.clock
    return desk.game.master == desk.device or setting is None or setting.event.by_hand


def _takes_over_clock(desk: Desk) -> bool:
    setting = desk.game.clock
    return setting is not None and setting.event.by_hand and desk.game.master == desk.device


def _by_hand(desk: Desk) -> bool:
    if not may_set_clock(desk):
        raise Refusal("clock_is_masters")
    return desk.game.master != desk.device


def _elapsed_ms(desk: Desk) -> int:
    reading = desk.clock.reading()
    if reading is None:
        raise Refusal("clock_not_started")
    return reading.elapsed_ms
