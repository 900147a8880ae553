"""What the screens of an open pad have in common."""

from msgspec import Struct

from tenochtitlan_desk.pads import commands
from tenochtitlan_desk.pads.fold import Pad, find_pad
from tenochtitlan_desk.pads.pad_crib import PadCribPage
from tenochtitlan_desk.pads.words import number_text, player_name, step_text, table_game_name
from tenochtitlan_desk.rules.pad_events import PadCountSet, Step
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr


class Player(Struct, frozen=True):
    name: str
    total: str
    rank: str
    leads: bool


def players_of(pad: Pad) -> list[Player]:
    """Nobody is ranked on an empty pad."""
    ranked = any(pad.table)
    return [
        Player(
            name=player_name(pad, player),
            total=number_text(pad.game.total(pad.table[player])),
            rank=tr("Rank {n}", n=rank) if ranked else "",
            leads=ranked and rank == 1,
        )
        for player, rank in enumerate(pad.game.ranks(pad.table))
    ]


class PadPage(Page):
    needs_game = False

    def __init__(self, shell: Shell, pad: str) -> None:
        super().__init__(shell)
        self.pad = pad
        self.game = self.read().game

    def title(self) -> str:
        return table_game_name(self.game)

    def read(self) -> Pad:
        return find_pad(self.desk.history, self.pad)

    def book(self, step: Step) -> None:
        commands.book_step(self.desk, self.pad, step)

    def toggle(self, player: int, key: str) -> None:
        self.book(PadCountSet(player, key, 1 - self.read().table[player][key]))

    @action
    def undo(self) -> None:
        step = commands.undo_step(self.desk, self.pad)
        self.shell.tell(tr("Taken back: {step}", step=step_text(self.read(), step)))

    @action
    def show_crib(self) -> None:
        self.shell.show(PadCribPage(self.shell, self.game))
