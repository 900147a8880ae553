"""The running log of Skyscrapers: from its steps to whose turn it is and each player's counts."""

from collections import Counter

from tenochtitlan_desk.pads.game import Counts
from tenochtitlan_desk.pads.games.skyscrapers import ACTIONS_A_TURN, GAME, HAND
from tenochtitlan_desk.rules import pad_events as ev
from tenochtitlan_desk.rules.refusal import Refusal

MOST_ON_A_CARD = 99


def card_counts(card: ev.PadCardPlaced) -> Counts:
    top = "top_" if card.highest else ""
    return Counter({f"{top}connections": card.connections, f"{top}workers": card.workers})


class Log:
    def __init__(self, table: list[Counts]) -> None:
        self.hands = [HAND[len(table)]] * len(table)
        self.turn = 0
        self.end: ev.PadEnded | None = None
        self._table = table
        self._cards_this_turn = 0

    @property
    def finished(self) -> bool:
        """Ended by a last card. Only then are the end bonuses scored."""
        return self.end is not None and not self.end.collapsed

    def check(self, step: ev.Step) -> None:
        if isinstance(step, ev.PadCountSet):
            if not self.finished:
                raise Refusal("pad_not_finished")
            if step.key == "cards_left" and step.value > (most := HAND[len(self.hands)]):
                raise Refusal("pad.skyscrapers.cards_left", most=most)
        elif self.end:
            raise Refusal("pad_over")
        elif isinstance(step, ev.PadCardPlaced) and not (
            1 <= step.connections <= MOST_ON_A_CARD and 0 <= step.workers <= MOST_ON_A_CARD
        ):
            raise Refusal("pad_card_impossible", most=MOST_ON_A_CARD)

    def add(self, step: ev.Step) -> None:
        counts = self._table[step.player]
        if isinstance(step, ev.PadTurnBegun):
            self._begin_turn(step.player)
        elif isinstance(step, ev.PadWorkerFell):
            counts["fallen"] += 1
        elif isinstance(step, ev.PadEnded):
            self._end(step)
        elif isinstance(step, ev.PadCardPlaced):
            counts.update(card_counts(step))
            self._take_card(step.player)

    def _begin_turn(self, player: int) -> None:
        self.turn, self._cards_this_turn = player % len(self.hands), 0

    def _take_card(self, player: int) -> None:
        if player != self.turn:
            self._begin_turn(player)
        self.hands[player] -= 1
        self._cards_this_turn += 1
        if not self.hands[player]:
            self._end(ev.PadEnded(player, collapsed=False))
        elif self._cards_this_turn == ACTIONS_A_TURN:
            self._begin_turn(player + 1)

    def _end(self, end: ev.PadEnded) -> None:
        self.end = end
        self._table[end.player][GAME.loses if end.collapsed else "last_card"] = 1
        if self.finished:
            self.hands[end.player] = 0
            for counts, hand in zip(self._table, self.hands, strict=True):
                counts["cards_left"] = hand
