"""One device's journal and the state folded from it. One thread owns a desk.

What must stay true: commit, then change memory, then tell listeners. A refusal changes nothing.
"""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from tenochtitlan_desk.desk.clock import GameClock
from tenochtitlan_desk.desk.local import Local
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.journal.folder_store import FolderSnapshot, FolderStore
from tenochtitlan_desk.journal.opening import DOUBTED_STREAMS
from tenochtitlan_desk.journal.store import MemoryStore, Store
from tenochtitlan_desk.rules import events
from tenochtitlan_desk.rules.entry import HIGHEST_COUNTER, LONGEST_BODY, Entry
from tenochtitlan_desk.rules.fold import game_index
from tenochtitlan_desk.rules.fold.game_index import GameIndex
from tenochtitlan_desk.rules.fold.history import History
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.kinds import is_understood
from tenochtitlan_desk.rules.phases import MINUTE_MS, Activity, Phase, allows, phase_at
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.strays import undoings_of_copies

log = logging.getLogger(__name__)

Listener = Callable[[Sequence[Entry]], None]
"""Hears the entries just committed; none when only the current game or the clock changed."""


class Draft:
    """Entries on their way into one transaction."""

    def __init__(self, desk: "Desk", game: str, stream: str, game_ms: int | None) -> None:
        self.entries: list[Entry] = []
        self.local: dict[str, object] = {}
        """Values for `Desk.local` that go into the same transaction."""
        self._desk, self._game, self._stream, self._game_ms = desk, game, stream, game_ms
        held = desk.history.streams.get((game, stream))
        self._head = held.head if held else 0
        self._lamport = desk.history.lamport

    def next_lamport(self) -> int:
        return min(self._lamport + len(self.entries) + 1, HIGHEST_COUNTER)

    def add(self, event: Struct, *, game_ms: int | None = None) -> Entry:
        """The entry's kind is the name of the event's class. `game_ms` overrides the clock, as a sheet does.

        An entry that the fold would set aside is refused.
        """
        kind = type(event).__name__
        try:
            body = msgspec.json.encode(event).decode()
        except ValueError:  # Half a surrogate pair, or a number of thousands of digits.
            raise Refusal("entry_invalid", kind=kind) from None
        if len(body) > LONGEST_BODY:
            raise Refusal("entry_too_large", most=LONGEST_BODY)
        entry = Entry(
            game=self._game,
            stream=self._stream,
            seq=self._head + len(self.entries) + 1,
            lamport=self.next_lamport(),
            device=self._desk.device,
            wall_ms=self._desk.world.wall_ms(),
            game_ms=self._game_ms if game_ms is None else game_ms,
            kind=kind,
            version=events.VERSION,
            body=body,
        )
        if not is_understood(entry):
            raise Refusal("entry_invalid", kind=kind)
        self.entries.append(entry)
        return entry


class Desk:
    def __init__(self, store: Store, world: World | None = None) -> None:
        self.store = store
        self.world = world or World()
        self.local = Local(store)
        self.device = self.local.get("device", str, "") or self.world.new_id()
        self.own_streams = set(self.local.get("own_streams", list[str], []))
        """The streams written from this data folder."""
        self.doubted_streams = frozenset(self.local.get(DOUBTED_STREAMS, list[str], []))
        """Those of them from before damage that may have lost entries."""
        self.history = History()
        self.listeners: list[Listener] = []
        self.write_failed = False
        """Whether the latest attempt to store entries failed."""
        self.state: GameState | None = None
        """The current yard game."""
        self.clock = GameClock(lambda: self.state, self.local, self.world)
        self._streams: dict[str, str] = {}
        self.history.add(self.history.unknown(store.entries()))
        self._index_games()
        self._fold_current()

    @classmethod
    def open(cls, folder: Path, world: World | None = None) -> Self:
        """For writing. Mends damaged files first. Refused while another process writes to the folder."""
        with ExitStack() as opened:
            store = FolderStore(folder)
            opened.callback(store.close)
            desk = cls(store, world)
            desk.local.set("device", desk.device)
            opened.pop_all()
        return desk

    @classmethod
    def read(cls, folder: Path) -> Self:
        """A snapshot that cannot write, and works while the app runs."""
        return cls(FolderSnapshot(folder))

    @classmethod
    def in_memory(cls, world: World | None = None) -> Self:
        return cls(MemoryStore(), world)

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def game(self) -> GameState:
        """The current game, for code that cannot do without one."""
        if self.state is None:
            raise Refusal("no_game")
        return self.state

    @property
    def phase(self) -> Phase:
        reading = self.clock.reading()
        return phase_at(self.game.rules, reading.elapsed_ms) if reading else Phase.BEFORE

    def is_stopped(self, activity: Activity) -> bool:
        """Whether a signal forbids the activity. On an unconfirmed clock a person may have overruled that."""
        return self.state is not None and not allows(self.phase, activity) and not self.clock.is_overruled

    def confirm_time(self) -> None:
        self.clock.confirm()
        self.notify()

    @property
    def game_ms(self) -> int | None:
        """The time for a new entry. It stays within the game, however far the clock has run."""
        reading = self.clock.reading()
        return min(reading.elapsed_ms, self.game.rules.minutes * MINUTE_MS) if reading else None

    def is_safe(self) -> bool:
        """Whether every entry in memory can be read back from the disk, and the latest write succeeded."""
        try:
            on_disk = set(self.store.entries())
        except Refusal:
            return False
        return not self.write_failed and on_disk.issuperset(self.history.everything(self.history.games()))

    def select_game(self, game: str) -> None:
        if self.game_index.find(game) is None:
            raise Refusal("no_game")
        self.local.set("game", game)
        self._fold_current()
        self.notify()

    @contextmanager
    def writing(self, game: str | None = None) -> Iterator[Draft]:
        """All entries added inside the block are committed at its end, or none. The default is the current game."""
        game_ms = None if game else self.game_ms
        game = game or self.game.game.id
        stream = self._streams.get(game) or self.world.new_id()
        draft = Draft(self, game, stream, game_ms)
        yield draft
        if not draft.entries:
            return
        if stream not in self.own_streams:
            draft.local["own_streams"] = sorted({*self.own_streams, stream})
        # A commit that reports failure may still have reached the disk, so its stream is never used again.
        self._streams.pop(game, None)
        self._commit(draft.entries, draft.local)
        self._streams[game] = stream
        self.own_streams.add(stream)
        self._absorb(draft.entries)

    def write(self, event: Struct, game: str | None = None) -> Entry:
        with self.writing(game) as draft:
            return draft.add(event)

    def merge(self, entries: Iterable[Entry], local: Mapping[str, object] | None = None) -> list[Entry]:
        """Stores those entries from elsewhere that are new, all or none, and returns them."""
        new = self.history.unknown(entries)
        if undoings := undoings_of_copies(self.history, new):
            new = self.history.unknown([*new, *undoings])
        if new or local:
            self._commit(new, local or {})
            self._streams = {
                game: stream
                for game, stream in self._streams.items()
                if not self._claims_our_ids(new, game, stream)
            }
            self._absorb(new)
        return new

    def notify(self, entries: Sequence[Entry] = ()) -> None:
        for listener in list(self.listeners):
            listener(entries)

    def _claims_our_ids(self, entries: Sequence[Entry], game: str, stream: str) -> bool:
        """Whether entries from elsewhere take or name an id that this stream of ours has yet to give out."""
        head, ids = self.history.streams[game, stream].head, re.compile(re.escape(stream) + r":(\d{1,16})")
        return any(
            entry.stream == stream
            or (stream in entry.body and any(int(seq) > head for seq in ids.findall(entry.body)))
            for entry in entries
        )

    def _commit(self, entries: Sequence[Entry], local: Mapping[str, object]) -> None:
        try:
            self.local.commit(entries, local)
        except Refusal as refusal:
            log.error("Commit failed: %s", refusal)
            self.write_failed = True
            raise
        self.write_failed = False

    def _absorb(self, entries: Sequence[Entry]) -> None:
        plain = self.history.add(entries)
        if not plain or any(entry.kind in game_index.KINDS for entry in entries):
            self._index_games()
        if not plain or self._chosen() != (self.state.game if self.state else None):
            self._fold_current()
        elif self.state:
            members = self.state.game.members
            self.state.add(entry for entry in entries if entry.game in members)
        setting = self.state.clock if self.state and entries else None
        if setting and setting.entry is entries[-1] and setting.entry.stream in self._streams.values():
            self.clock.anchor(setting.id, setting.event.elapsed_ms)
        self.notify(entries)

    def _index_games(self) -> None:
        entries = self.history.counting(self.history.games())
        self.game_index = GameIndex(entry for entry in entries if entry.kind in game_index.KINDS)

    def _chosen(self) -> game_index.Game | None:
        return self.game_index.find(self.local.get("game", str, ""))

    def _fold_current(self) -> None:
        game = self._chosen()
        self.state = GameState(game, self.game_index, self.history) if game else None
