"""The games on this device: reopening one, beginning one, joining one to the current game."""

from msgspec import Struct

from tenochtitlan_desk.desk import games, strays
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.parts.device_text import trades_text
from tenochtitlan_desk.screens.setup.other_games import (
    Contents,
    ask_to_join,
    contents,
    created_text,
    find_game,
    game_title,
)
from tenochtitlan_desk.wording import pricing_name, tr, trn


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
        return self.station.profile.role == "master"

    def view(self) -> _View:
        """Every new stand begins a game and leaves it on pairing; those are not listed, nor are replaced plans."""
        current = self.desk.state.game if self.desk.state else None
        held = [contents(self.desk, game) for game in self.desk.game_index.games]
        replaced = games.replaced_games(self.desk)
        listed = (
            one for one in held if one.game == current or not (one.untouched or one.game.id in replaced)
        )
        rows = list(map(self._row, listed))
        return _View(sorted(rows, key=lambda row: not row.current), self._is_master)

    def _row(self, held: Contents) -> _Row:
        game, current = held.game, self.desk.state.game if self.desk.state else None
        joined = len(game.members) - 1
        details = [
            tr("PRACTICE") if game.practice else "",
            created_text(game),
            trades_text(held.trades),
            pricing_name(game.rules.pricing),
            trn("{n} game joined", "{n} games joined", joined) if joined else "",
        ]
        joinable = current is not None and game != current and game.practice == current.practice
        return _Row(
            id=game.id,
            title=game_title(self.station, held),
            detail=" · ".join(filter(None, details)),
            current=game == current,
            joinable=joinable and self._is_master,
        )

    @action
    def reopen(self, game_id: str) -> None:
        def switch() -> None:
            if self._is_master:
                self.station.network.check_not_led(find_game(self.desk, game_id))
                strays.reopen(self.desk, game_id)
                games.take_master(self.desk)
            else:
                self.desk.select_game(game_id)
                self.station.network.decline_game()

        name = game_title(self.station, contents(self.desk, find_game(self.desk, game_id)))
        text = (
            tr("The other devices follow into it. The game that is open now stays saved.")
            if self._is_master
            else tr(
                "Whatever is booked here then goes into that game. The game that is open now stays saved."
            )
        )
        self.shell.confirm(tr("Open “{game}”?", game=name), text, tr("Open game"), switch)

    @action
    def join_game(self, game_id: str) -> None:
        ask_to_join(self.shell, game_id)
