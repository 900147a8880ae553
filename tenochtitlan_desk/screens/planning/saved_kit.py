"""Whether the print kit that this device saved last still fits the open game."""

from typing import Literal

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.sheets import rules_of
from tenochtitlan_desk.rules.settings import Rules


def note_saved(desk: Desk) -> None:
    desk.local.set("kit_rules", [rules_of(desk)])
    desk.local.set("kit_game", desk.state.game.id if desk.state else "")


def printed_rules(desk: Desk) -> Rules | None:
    return next(iter(desk.local.get("kit_rules", list[Rules], [])), None)


def slips_used(desk: Desk) -> bool:
    """Whether the kit was saved for another game than the open one."""
    return desk.state is not None and desk.local.get("kit_game", str, "") not in (
        "",
        *desk.state.game.members,
    )


def kit_state(desk: Desk) -> Literal["none", "saved", "used", "stale"]:
    """A kit that is "used" lacks only new slips. The roll call outdates none."""
    if not (printed := printed_rules(desk)):
        return "none"
    if printed not in (rules_of(desk), desk.state.game.printed if desk.state else None):
        return "stale"
    return "used" if slips_used(desk) else "saved"
