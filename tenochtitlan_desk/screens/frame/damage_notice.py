"""Says what the start had to mend. It comes back with each first page until a person has closed it."""

from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.screens.frame.dialogs import Choice


def damage_notice(desk: Desk) -> Choice | None:
    damage = recovery.untold_damage(desk)
    if damage is None:
        return None
    happened, follows = recovery.words_for(damage)
    text = f"{follows}\n\n{recovery.files_of(damage)}"
    return Choice(happened, text, [], cancelled=lambda: recovery.mark_as_told(desk))
