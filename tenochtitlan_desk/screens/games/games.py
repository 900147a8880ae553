"""The games on this device: looking at one, beginning one, joining one to the current game."""

from msgspec import Struct

from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.games.earlier_game import EarlierGamePage
from tenochtitlan_desk.screens.games.old_address import ask_old_address
from tenochtitlan_desk.screens.games.other_games import Contents, ask_to_join, contents, game_title
from tenochtitlan_desk.screens.parts.device_text import trades_text
from tenochtitlan_desk.wording import created_text, pricing_name, tr, trn


class _Row(Struct, frozen=True):
    id: str
    title: str
    detail: str
    current: bool
    joinable: bool


class _View(Struct, frozen=True):
    rows: list[_Row]
    is_master: bool


class GamesPage(Page):
    needs_game = False

    def title(self) -> str:
        return tr("Games")

    @property
    def _is_master(self) -> bool:
        return self.app.profile.role == "master"

    def view(self) -> _View:
        """Not listed: a lone stand's game with nothing in it, and a plan that release 3 replaced by a new game."""
        current = self.desk.state.game if self.desk.state else None
        held = [contents(self.desk, game) for game in self.desk.game_index.games]
        replaced = {
            self.desk.game_index.creation(member).replaces for one in held for member in one.game.members
        }
        listed = (
            one
            for one in held
            if one.game == current or not (one.untouched or (one.game.id in replaced and not one.played))
        )
        rows = list(map(self._row, listed))
        return _View(sorted(rows, key=lambda row: not row.current), self._is_master)

    def _row(self, held: Contents) -> _Row:
        game, current = held.game, self.desk.state.game if self.desk.state else None
        joined = len(game.members) - 1
        details = [
            tr("PRACTICE") if game.practice else "",
            created_text(game) if game.name or held.alone else "",
            trades_text(held.trades),
            pricing_name(game.rules.pricing),
            trn("{n} game joined", "{n} games joined", joined) if joined else "",
        ]
        joinable = current is not None and game != current and game.practice == current.practice
        return _Row(
            id=game.id,
            title=game_title(self.app, held),
            detail=" · ".join(filter(None, details)),
            current=game == current,
            joinable=joinable and self._is_master,
        )

    @action
    def look_at(self, game_id: str) -> None:
        self.shell.show(EarlierGamePage(self.shell, game_id))

    @action
    def from_phones(self) -> None:
        ask_old_address(self.shell)

    @action
    def join_game(self, game_id: str) -> None:
        ask_to_join(self.shell, game_id)
