"""Beginning play, and the commands of the game clock.

Play begins when the leader starts it, with the clock or without. Stations can book before that, and only the leader
knows whether a helper was trying the keys or a child was being served. So such bookings count, unless the leader
calls them practice at the start. A trade that was out of reach then becomes the finding `early_trade`.
"""

from typing import Any, Literal

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Record
from tenochtitlan_desk.rules.evaluation.findings import early_trade
from tenochtitlan_desk.rules.phases import MINUTE_MS, Activity, Phase, allows
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.strays import undoing_of


def early_bookings(desk: Desk) -> list[Record[Any]]:
    """What the master must ask about before it begins play. Counts of gutters, gold and slips are setting up."""
    state = desk.game
    if (
        state.master != desk.device
        or state.latest(ev.PlayBegun)
        or not (state.clock is None or _takes_over_clock(desk))
    ):
        return []
    found: list[Record[Any]] = [
        *(
            trade
            for gutter in state.gutters.values()
            for trade in gutter.trades()
            if not gutter.is_void(trade)
        ),
        *(step for plot in state.site.plots.values() for step in plot.steps),
        *state.records(ev.RowPaid),
        *state.records(ev.CityCounted),
    ]
    return [one for one in found if not getattr(one.event, "sheet", "")]


def drop_practice(desk: Desk) -> None:
    """Takes the early bookings back. Nobody knows whether their stones moved, so those gutters are counted again."""
    bookings = early_bookings(desk)
    with desk.writing() as draft:
        for one in bookings:
            draft.add(undoing_of(one.id, one.event))
        for colour in sorted({one.event.colour for one in bookings if isinstance(one.event, ev.TradeBooked)}):
            draft.add(ev.CountRequested(colour))


def keep_early_trades(desk: Desk) -> None:
    """Writes down which trades the leader has let count, so that only those which arrive later are asked about."""
    trades = [one for one in early_bookings(desk) if isinstance(one.event, ev.TradeBooked)]
    with desk.writing() as draft:
        for trade in trades:
            draft.add(ev.FindingNoted(early_trade(trade).key))


def begin_without_clock(desk: Desk) -> None:
    desk.write(ev.PlayBegun(desk.game.game.plan))


def start_clock(desk: Desk, elapsed_ms: int = 0) -> None:
    if desk.clock.reading() and not _takes_over_clock(desk):
        raise Refusal("clock_started")
    _set_clock(desk, "start", elapsed_ms, running=True)


def pause_clock(desk: Desk) -> None:
    _set_clock(desk, "pause", _elapsed_ms(desk), running=False)


def resume_clock(desk: Desk) -> None:
    _set_clock(desk, "resume", _elapsed_ms(desk), running=True)


def adjust_clock(desk: Desk, left_ms: int) -> None:
    """Sets the time left, running or paused as before. Before the start it starts the clock."""
    total = desk.game.rules.minutes * MINUTE_MS
    if not 0 <= left_ms <= total:
        raise Refusal("time_out_of_range", minutes=desk.game.rules.minutes)
    reading = desk.clock.reading()
    _set_clock(desk, "adjust", total - left_ms, running=reading is None or reading.running)


def may_set_clock(desk: Desk) -> bool:
    """The master always may; any other device only while no master has."""
    setting = desk.game.clock
    return desk.game.master == desk.device or setting is None or setting.event.by_hand


def _takes_over_clock(desk: Desk) -> bool:
    setting = desk.game.clock
    return setting is not None and setting.event.by_hand and desk.game.master == desk.device


def _set_clock(
    desk: Desk, action: Literal["start", "pause", "resume", "adjust"], elapsed_ms: int, *, running: bool
) -> None:
    """A station that sets its own clock may not know the latest plan, so only the master names one."""
    if not may_set_clock(desk):
        raise Refusal("clock_is_masters")
    by_hand = desk.game.master != desk.device
    plan = None if by_hand else desk.game.game.plan
    desk.write(ev.ClockSet(action, running, elapsed_ms, by_hand=by_hand, plan=plan))


def _elapsed_ms(desk: Desk) -> int:
    reading = desk.clock.reading()
    if reading is None:
        raise Refusal("clock_not_started")
    return reading.elapsed_ms


FIRST_STOPPED: dict[str, Activity] = {
    "master": "pay_row",
    "base": "pay_row",
    "site": "begin_floor",
    "stand": "trade",
}
"""By role, the work that a signal stops first."""


def is_late(desk: Desk, activity: Activity, deliberate: bool) -> bool:
    """Whether to mark the entry late. After its signal an activity is refused unless it is `deliberate`."""
    if not desk.is_stopped(activity):
        return not allows(desk.phase, activity)  # The signal has been overruled.
    if deliberate:
        return True
    if desk.phase == Phase.ENDED:
        raise Refusal("game_over")
    raise Refusal("after_horn") if activity == "pay_row" else Refusal("after_build_stop")
