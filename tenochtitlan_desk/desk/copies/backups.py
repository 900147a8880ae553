"""When backups are made. One that fails is logged and stops nothing."""

import logging
from collections.abc import Callable, Collection
from pathlib import Path
from threading import Thread

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import Reason, add_backup
from tenochtitlan_desk.journal.files import JournalFile, Label
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal

_LONGEST_NAME = 100


def snapshot(desk: Desk, games: Collection[str] | None = None, name: str = "") -> JournalFile:
    """What the desk holds at this moment, by default of all games.

    Only references are copied: it is quick, and another thread may write it out.
    """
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


log = logging.getLogger(__name__)

INTERVAL_MS = 180_000


def back_up(desk: Desk, reason: Reason) -> None:
    """On disk when this returns. For the moment before a step that a leader takes on purpose."""
    if desk.store.path:
        _write(desk.store.path.parent, reason, snapshot(desk))


class AutomaticBackups:
    """At the start, every few minutes if anything changed, at the end of the game and on closing.

    The desk's thread only takes the snapshot. If `stick` names a folder, the latest one goes there too.
    """

    def __init__(self, desk: Desk, folder: Path, stick: Callable[[], Path | None] = lambda: None) -> None:
        self.failed = False
        """Whether the latest backup could not be written."""
        self._desk, self._folder, self._stick = desk, folder, stick
        self._thread: Thread | None = None
        self._saved = self._held()
        self._due_ms = desk.world.steady_ms() + INTERVAL_MS
        self._ended = self._has_ended()

    def start(self) -> None:
        self._begin("start")

    def tick(self) -> None:
        if self._thread and self._thread.is_alive():
            return
        was_ended, self._ended = self._ended, self._has_ended()
        if self._ended and not was_ended:
            self._begin("end")
        elif self._desk.world.steady_ms() >= self._due_ms and self._is_behind():
            self._begin("periodic")

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        self.wait()
        if self._is_behind():
            self._begin("close")
            self.wait()

    def _begin(self, reason: Reason) -> None:
        self._saved, self._due_ms = self._held(), self._desk.world.steady_ms() + INTERVAL_MS
        self._thread = Thread(target=self._save, args=(reason, snapshot(self._desk)), name="backup")
        self._thread.start()

    def _save(self, reason: Reason, journal: JournalFile) -> None:
        written = _write(self._folder, reason, journal)
        if journal.entries and (stick := self._stick()):
            try:
                stick.mkdir(exist_ok=True)
                files.write(stick / f"{journal.label.device}{files.ENDING}", journal)
            except (Refusal, OSError) as error:
                log.warning("No copy on the stick: %s", error)
                written = False
        self.failed = not written

    def _is_behind(self) -> bool:
        return self.failed or self._held() != self._saved

    def _held(self) -> int:
        return sum(len(stream.entries) + len(stream.rivals) for stream in self._desk.history.streams.values())

    def _has_ended(self) -> bool:
        return self._desk.state is not None and self._desk.phase == Phase.ENDED


def _write(folder: Path, reason: Reason, journal: JournalFile) -> bool:
    try:
        if journal.entries:
            add_backup(folder, reason, journal)
    except (Refusal, OSError) as error:
        log.warning("No backup (%s): %s", reason, error)
        return False
    return True
