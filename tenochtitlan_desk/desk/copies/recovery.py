"""Telling a person of damage in the data folder, and the way on when nothing could be saved."""

from contextlib import suppress
from pathlib import Path

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal.folder_store import FolderStore
from tenochtitlan_desk.journal.opening import DAMAGE, Damage
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import tr

CURABLE = frozenset({"journal_damaged", "journal_foreign"})
"""The refusals at start-up for which `start_afresh` is the remedy."""


def start_afresh(folder: Path) -> None:
    """Sets a database aside of which nothing can be read. The device is a new one afterwards."""
    FolderStore(folder, afresh=True).close()


def untold_damage(desk: Desk) -> Damage | None:
    return desk.local.get(DAMAGE, Damage | None, None)  # type: ignore[arg-type]


def mark_as_told(desk: Desk) -> None:
    if untold_damage(desk):
        with suppress(Refusal):  # Then it is told once more.
            desk.local.set(DAMAGE, None)


def words_for(damage: Damage) -> tuple[str, str]:
    """What happened, and what follows from it."""
    if damage.incomplete:
        return (
            tr("Files on this device were damaged. Trades may be missing."),
            tr(
                "Count the gutter before trading, and tell the leader. Other devices may still have what is missing."
            ),
        )
    return tr("A file on this device was damaged."), tr("Every trade is still there. You can carry on.")


def files_of(damage: Damage) -> str:
    names = ", ".join(damage.files)
    if damage.kept_in:
        return tr(
            "Affected: {files}. Kept in the data folder under {folder}.", files=names, folder=damage.kept_in
        )
    return tr("Affected: {files}.", files=names)
