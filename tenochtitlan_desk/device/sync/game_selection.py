"""Which game this device is in, and whether it is still the master."""

from collections.abc import Sequence

from tenochtitlan_desk.desk import games, strays
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.sync.receipts import Receipts
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.events import GameJoined
from tenochtitlan_desk.rules.fold.game_index import Game


class GameSelection:
    def __init__(self, desk: Desk, receipts: Receipts) -> None:
        self._desk, self._receipts = desk, receipts
        self._named = self._named_by = ""
        self._declined = desk.local.get("declined_game", str, "")
        self._game = desk.state.game.id if desk.state else ""
        self._chose_game = False
        self.superseded_by = desk.local.get("superseded_by", str, "")

    @property
    def other_game(self) -> Game | None:
        """The game that the master names, if this device is in another."""
        game, state = self._desk.game_index.find(self._named), self._desk.state
        return None if game is None or (state and state.game.id == game.id) else game

    @property
    def asking(self) -> bool:
        """A device follows the master of its own game at once. Another master's word needs the helper's consent,
        unless the device is in a game of its own that has ended or that nobody has played in.
        """
        game, state = self.other_game, self._desk.state
        if game is None or state is None or self._declined in game.members or state.master == self._named_by:
            return False
        if not self._receipts.answers_to(self._named_by):
            return True
        return self._receipts.has_played() and not games.has_ended(self._desk)

    def follow(self, master: str, named: str) -> None:
        self._named_by, self._named = master, named
        if (game := self.other_game) and self._declined not in game.members:
            if self.asking:
                self._note_strays()
            else:
                self.accept()

    def accept(self) -> None:
        if game := self.other_game:
            self._note_strays()
            self._decline("")
            self._desk.select_game(game.id)

    def decline(self) -> None:
        if game := self.other_game:
            self._decline(game.id)

    def notice(self, entries: Sequence[Entry]) -> None:
        """Hears every change of the desk, to tell a game that the leader opened from event about the open one."""
        if state := self._desk.state:
            own = self._desk.own_streams
            joined = any(entry.kind == GameJoined.__name__ and entry.stream in own for entry in entries)
            self._chose_game |= joined or self._game not in state.game.members
            self._game = state.game.id

    def keeps_master_role(self, is_master: bool, *, may_take: bool) -> bool:
        """A master leads whatever game it opens, until another device takes the role after it.

        `may_take` is False while the game has another master in reach.
        """
        state = self._desk.state
        if is_master and may_take and state and (self._chose_game or state.master is None):
            games.take_master(self._desk)
        self._chose_game = False
        if is_master:
            self._named = ""
            self.note_superseded(state.master if state and state.master != self._desk.device else None)
        return is_master and not self.superseded_by

    def note_superseded(self, device: str | None) -> None:
        if (device or "") != self.superseded_by:
            self._desk.local.set("superseded_by", device or "")
            self.superseded_by = device or ""

    def _note_strays(self) -> None:
        """A game that no other device has led is offered for joining instead."""
        if (state := self._desk.state) and state.master not in (None, self._desk.device):
            strays.note_strayed(self._desk, self._receipts.unconfirmed())

    def _decline(self, game: str) -> None:
        self._desk.local.set("declined_game", game)
        self._declined = game
