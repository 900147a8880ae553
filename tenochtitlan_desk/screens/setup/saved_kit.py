"""Whether the print kit that this device saved last still fits the open game."""

from typing import Literal

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.sheets import rules_of
from tenochtitlan_desk.rules.settings import Rules


def note_saved(desk: Desk) -> None:
    desk.local.set("kit_rules", [rules_of(desk)])


def kit_state(desk: Desk) -> Literal["none", "saved", "stale"]:
    saved = desk.local.get("kit_rules", list[Rules], [])
    return "none" if not saved else "saved" if saved == [rules_of(desk)] else "stale"
