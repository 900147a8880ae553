"""Skyscrapers as it is played: whose turn, card by card, and the end."""

from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.pads.fold import Pad
from tenochtitlan_desk.pads.log import MOST_ON_A_CARD, Log
from tenochtitlan_desk.pads.pad import PadPage, Player, players_of
from tenochtitlan_desk.pads.pad_sheet import PadSheetPage
from tenochtitlan_desk.pads.words import card_text, pad_warning, player_name, row_words, step_text
from tenochtitlan_desk.rules import pad_events as ev
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option, number_keypad
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr, trn

_PLAIN_CARD = ev.PadCardPlaced(0, connections=1, workers=0, highest=False)

_OnCard = Literal["connections", "workers"]


class _View(Struct, frozen=True):
    players: list[Player]
    hands: list[str]
    turn: int | None
    """None once the game is over."""
    heading: str
    card: ev.PadCardPlaced
    card_sum: str
    highest_worker: list[bool]
    """By player; empty unless the bonus is to be given."""
    steps: list[str]
    warning: str


class PadLogPage(PadPage):
    def __init__(self, shell: Shell, pad: str) -> None:
        super().__init__(shell, pad)
        self._card = _PLAIN_CARD

    def view(self) -> _View:
        pad = self.read()
        log = _log_of(pad)
        hands = [counts["cards_left"] for counts in pad.table] if log.finished else log.hands
        return _View(
            players=players_of(pad),
            hands=[trn("{n} card", "{n} cards", hand) for hand in hands],
            turn=None if log.end else log.turn,
            heading=_heading(pad, log),
            card=self._card,
            card_sum=card_text(self.game, self._card),
            highest_worker=[bool(counts["highest_worker"]) for counts in pad.table if log.finished],
            steps=[step_text(pad, step.event) for step in reversed(pad.steps)],
            warning=pad_warning(pad),
        )

    @property
    def _turn(self) -> int:
        return _log_of(self.read()).turn

    def _change_card(self, key: str, value: int) -> None:
        self._card = replace(self._card, **{key: value})

    @action
    def choose(self, key: _OnCard, value: int) -> None:
        self._change_card(key, value)

    @action
    def ask_more(self, key: _OnCard) -> None:
        title, done = row_words(self.game, key)[0], partial(self._change_card, key)
        self.shell.ask(number_keypad(title, done, longest=len(str(MOST_ON_A_CARD))))

    @action
    def switch_highest(self) -> None:
        self._change_card("highest", not self._card.highest)

    @action
    def place_card(self) -> None:
        self.book(replace(self._card, player=self._turn))
        self._card = _PLAIN_CARD

    @action
    def drop_worker(self) -> None:
        self.book(ev.PadWorkerFell(self._turn))

    @action
    def give_turn(self, player: Index) -> None:
        if player != self._turn:
            self.book(ev.PadTurnBegun(player))

    @action
    def ask_to_end(self) -> None:
        player = self._turn
        options = [
            Option(tr("Last card placed"), partial(self.book, ev.PadEnded(player, collapsed=False))),
            Option(
                tr("Caused a collapse"), partial(self.book, ev.PadEnded(player, collapsed=True)), "danger"
            ),
        ]
        title = tr("How did {name} end the game?", name=player_name(self.read(), player))
        self.shell.ask(
            Choice(title, tr("If it was someone else, cancel and tap that player first."), options)
        )

    @action
    def switch_highest_worker(self, player: Index) -> None:
        self.toggle(player, "highest_worker")

    @action
    def show_sheet(self) -> None:
        self.shell.show(PadSheetPage(self.shell, self.pad))


def _log_of(pad: Pad) -> Log:
    assert pad.log is not None
    return pad.log


def _heading(pad: Pad, log: Log) -> str:
    if log.end is None:
        return tr("{name} is building. Tap above whoever is next.", name=player_name(pad, log.turn))
    name = player_name(pad, log.end.player)
    if log.finished:
        return tr("Game over: {name} placed the last card.", name=name)
    return tr("Game over: {name} caused a collapse and ranks last.", name=name)
