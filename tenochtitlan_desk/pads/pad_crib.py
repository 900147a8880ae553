"""The costs and limits of a table game."""

from tenochtitlan_desk.pads.game import TableGame
from tenochtitlan_desk.pads.words import crib, table_game_name
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.shell import Shell


class PadCribPage(Page):
    needs_game = False

    def __init__(self, shell: Shell, game: TableGame) -> None:
        super().__init__(shell)
        self._game = game

    def title(self) -> str:
        return table_game_name(self._game)

    def view(self) -> list[tuple[str, str]]:
        return crib(self._game)
