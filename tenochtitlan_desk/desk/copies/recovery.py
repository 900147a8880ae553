"""The way on when the database cannot be opened."""

from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files, salvage
from tenochtitlan_desk.journal.backups import backups_in
from tenochtitlan_desk.journal.folder import FolderLock
from tenochtitlan_desk.rules.refusal import Refusal

CURABLE = frozenset({"journal_damaged", "journal_foreign"})
"""The refusals at start-up for which `start_afresh` is the remedy."""


class Recovery(Struct, frozen=True):
    entries: int
    set_aside: Path


def start_afresh(folder: Path) -> Recovery:
    """Sets the database aside, and fills a new one from the backups and from what is intact in the old one.

    The device is a new one afterwards. Some of its trades may be missing, so it must count before it trades.
    """
    lock = FolderLock(folder)
    try:
        aside = salvage.set_aside(folder)
    except OSError as error:
        raise Refusal("journal_unusable", path=folder, cause=error.strerror) from error
    finally:
        lock.release()
    with Desk.open(folder) as desk:
        desk.merge(salvage.intact_entries(aside))
        were_current = []
        for backup in backups_in(folder):
            try:
                journal = files.read(backup.path)
            except Refusal:  # What damaged the database may have damaged a backup.
                continue
            desk.merge(journal.entries)
            were_current.append(journal.label.game)
        newest_first = [game.id for game in desk.game_index.games]
        if game := next(filter(desk.game_index.find, were_current + newest_first), None):
            desk.select_game(game)
        return Recovery(len(desk.history.everything(desk.history.games())), aside)
