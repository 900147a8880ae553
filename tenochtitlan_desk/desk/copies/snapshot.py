"""What a desk holds at one moment, in the form of a journal file."""

from collections.abc import Collection

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal.files import JournalFile, Label
from tenochtitlan_desk.rules.entry import Entry

_LONGEST_NAME = 100


def snapshot(desk: Desk, games: Collection[str] | None = None, name: str = "") -> JournalFile:
    """By default all games. Only references are copied: it is quick, and another thread may write it out."""
    entries: list[Entry] = []
    for (game, _), stream in desk.history.streams.items():
        if games is None or game in games:
            entries.extend(stream.after(0) if stream.rivals else stream.entries.values())
    state = desk.state
    label = Label(
        game=state.game.id if state else "",
        device=desk.device,
        name=name[:_LONGEST_NAME],
        master=state is not None and state.master == desk.device,
        wall_ms=desk.world.wall_ms(),
    )
    return JournalFile(label, entries)
