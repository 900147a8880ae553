"""Choose a table game and its players, or reopen a pad."""

import time

from msgspec import Struct

from tenochtitlan_desk.pads import commands
from tenochtitlan_desk.pads.fold import Pad, all_pads, find_pad
from tenochtitlan_desk.pads.game import MOST_PLAYERS
from tenochtitlan_desk.pads.games import table_game, table_games
from tenochtitlan_desk.pads.pad_label import PadLabelPage
from tenochtitlan_desk.pads.pad_log import PadLogPage
from tenochtitlan_desk.pads.pad_sheet import PadSheetPage
from tenochtitlan_desk.pads.words import number_text, player_name, table_game_name
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr


class _Earlier(Struct, frozen=True):
    id: str
    game: str
    when: str
    scores: str


class _View(Struct, frozen=True):
    games: list[tuple[str, str]]
    game: str
    sizes: list[int]
    names: list[tuple[str, str]]
    """What is typed, and what stands there otherwise."""
    earlier: list[_Earlier]
    put_away: int
    shows_put_away: bool


class PadsPage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._game = next(iter(table_games().values()))
        self._size = 2
        self._names = [""] * MOST_PLAYERS
        self._shows_put_away = False

    def title(self) -> str:
        return tr("Table games")

    def view(self) -> _View:
        every = all_pads(self.desk.history)
        put_away = [pad for pad in every if pad.put_away]
        away = self._shows_put_away and bool(put_away)
        return _View(
            games=[(key, table_game_name(game)) for key, game in table_games().items()],
            game=self._game.key,
            sizes=list(self._game.players),
            names=[(name, tr("Player {n}", n=n)) for n, name in enumerate(self._names[: self._size], 1)],
            earlier=[_earlier(pad) for pad in every if pad.put_away == away],
            put_away=len(put_away),
            shows_put_away=away,
        )

    @action
    def choose_game(self, key: str) -> None:
        self._game = table_game(key)
        self._size = min(self._game.players, key=lambda size: abs(size - self._size))

    @action
    def choose_size(self, size: int) -> None:
        self._size = size

    @action
    def name_player(self, player: Index, name: str) -> None:
        self._names[player] = name

    @action
    def begin(self) -> None:
        self._show(commands.open_pad(self.desk, self._game.key, self._names[: self._size]))

    @action
    def reopen(self, pad: str) -> None:
        self._show(pad)

    @action
    def label(self, pad: str) -> None:
        self.shell.show(PadLabelPage(self.shell, pad))

    @action
    def show_put_away(self, shown: bool) -> None:
        self._shows_put_away = shown

    def _show(self, pad: str) -> None:
        page = PadLogPage if find_pad(self.desk.history, pad).log else PadSheetPage
        self.shell.show(page(self.shell, pad))


def _earlier(pad: Pad) -> _Earlier:
    ranks = pad.game.ranks(pad.table)
    scores = (
        f"{player_name(pad, player)}: {number_text(pad.game.total(pad.table[player]))}"
        for player in sorted(range(len(ranks)), key=ranks.__getitem__)
    )
    # Another device's clock may be anywhere, and localtime refuses far-off years.
    opened = time.localtime(pad.opened_ms // 1000 % 2**34)
    return _Earlier(
        id=pad.id,
        game=" · ".join(filter(None, [pad.title, table_game_name(pad.game)])),
        when=time.strftime("%d.%m. %H:%M", opened),
        scores=" · ".join(scores),
    )
