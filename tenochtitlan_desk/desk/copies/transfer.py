"""Journal files out and in: export, the stick, the preview of what is new, and the merge."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.copies.backups import back_up, snapshot
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import check_join
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import Reason
from tenochtitlan_desk.journal.files import JournalFile
from tenochtitlan_desk.journal.whole_file import check_folder, write_whole
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.game_index import KINDS, Game, GameIndex
from tenochtitlan_desk.rules.fold.history import History, StreamKey
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour


def export_game(desk: Desk, path: Path) -> Path | None:
    """Writes the current game with those joined to it.

    A file of that name may be all that is left of another device. Unless the new one holds all of it, it is kept
    under a numbered name, which is returned.
    """
    journal, kept = snapshot(desk, desk.game.game.members), None
    if path.is_file() and not files.is_covered(path, journal):
        kept = next(other for other in files.numbered(path) if not other.exists())
        try:
            write_whole(kept, path.read_bytes())
        except OSError as error:
            raise Refusal("file_unwritable", file=path, cause=error.strerror) from None
    files.write(path, journal)
    return kept


def read_file(desk: Desk, path: Path) -> JournalFile:
    """Entries that the desk holds already take no memory a second time. Of a backup, that is nearly all."""
    held = {entry: entry for entry in snapshot(desk).entries}
    entries = [held.get(entry, entry) for entry in files.entries_in(path)]
    return JournalFile(files.peek(path).label, entries)


class GameNews(Struct, frozen=True):
    """`game` is None for entries of table games, and of games whose first entry has not arrived."""

    game: Game | None
    entries: int
    trades: dict[Colour, int]


class Arrival:
    """Files compared with what a desk holds. Nothing changes before `merge`."""

    def __init__(self, desk: Desk, journals: Sequence[JournalFile]) -> None:
        self._desk = desk
        self.new = desk.history.unknown(chain.from_iterable(journal.entries for journal in journals))
        held = desk.history.counting(desk.history.games())
        self._game_index = GameIndex(entry for entry in chain(held, self.new) if entry.kind in KINDS)
        named = [game for journal in journals if (game := self._game_index.find(journal.label.game))]
        self.current = self._game_index.find(desk.state.game.id) if desk.state else next(iter(named), None)
        """The current game after the merge: this device's, or if it has none the first file's."""
        self.others = list({game.id: game for game in named if game != self.current}.values())
        """The games that were current where the files were written, and are not here."""

    def news(self) -> list[GameNews]:
        """What is new, by game, the current one first."""
        by_game: dict[str, list[Entry]] = {}
        for entry in self.new:
            game = self._game_index.find(entry.game)
            by_game.setdefault(game.id if game else "", []).append(entry)
        news = [
            GameNews(self._game_index.find(game), len(entries), _trades_in(entries))
            for game, entries in by_game.items()
        ]
        return sorted(news, key=lambda item: (item.game is None, item.game != self.current))

    def may_join(self) -> bool:
        try:
            self.check_join()
        except Refusal:
            return False
        return True

    def check_join(self) -> None:
        if self.current:
            for other in self.others:
                check_join(self.current, self._state_of(other))

    def _state_of(self, game: Game) -> GameState:
        """As it would be after the merge."""
        history = History()
        history.add(history.unknown([*self._desk.history.everything(game.members), *self.new]))
        return GameState(game, self._game_index, history)

    def had_master(self, game: Game) -> bool:
        """False for a game that a stand began alone."""
        return self._state_of(game).master is not None

    def merge(self, *, join: bool = False, follow: Game | None = None, reason: Reason = "merge") -> int:
        """All in one transaction. `join` takes the other games in; `follow` moves this device to a game.

        Returns the number of entries that were new.
        """
        desk, chosen = self._desk, follow or self.current
        if join:
            self.check_join()
        new = desk.history.unknown(self.new)  # The network may have brought some since the preview.
        local = {"game": chosen.id} if chosen and (follow or desk.state is None) else {}
        if join and self.current and self.others:
            back_up(desk, "join")
            with desk.writing(self.current.id) as draft:
                for other in self.others:
                    draft.add(ev.GameJoined(other.id))
                draft.entries.extend(new)
                draft.local.update(local)
        else:
            if new:
                back_up(desk, reason)
            desk.merge(new, local)
        return len(new)


def _trades_in(entries: Sequence[Entry]) -> dict[Colour, int]:
    events = (event_of(entry) for entry in entries)
    return dict(Counter(event.colour for event in events if isinstance(event, ev.TradeBooked)))


_LONGEST_STEM = 60


def write_stick(desk: Desk, folder: Path, name: str) -> Path:
    """Puts all the device's games on a USB stick, as sync would send them.

    The file is called after `name`. An earlier one is replaced if it is damaged or holds nothing else.
    """
    check_folder(folder)
    stem = " ".join(re.findall(r"\w+", name))[:_LONGEST_STEM].strip()
    journal, paths = snapshot(desk, name=name), files.numbered(folder / f"{stem}{files.ENDING}")
    path = next(
        path for path in paths if not path.exists() or files.is_covered(path, journal, if_damaged=True)
    )
    files.write(path, journal)
    return path


def frontier_of(journal: files.JournalFile) -> dict[StreamKey, int]:
    history = History()
    history.add(history.unknown(journal.entries))
    return history.frontier()
