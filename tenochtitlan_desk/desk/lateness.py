"""What the end-phase signals mean for a command."""

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.phases import Activity, Phase, allows
from tenochtitlan_desk.rules.refusal import Refusal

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
