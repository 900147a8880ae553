"""The bricks in one gutter, who has counted them, and rule 6: the price is the gutter's."""

from dataclasses import dataclass, field
from itertools import takewhile

from tests.support.ledger import Gutter


@dataclass
class Move:
    """Stones that came in or went out. The master learns of them by `entry`, or by the sheet in which they are `typed`.

    A count or a called level moves nothing, but `vouches` for all that was moved before it.
    """

    stones: int
    device: object = None
    entry: object = None
    typed: object = None
    vouches: bool = False


@dataclass
class Count:
    """A device's last count in one game. `since` is the number of moves before it."""

    since: int
    wrong: bool
    causes: set = field(default_factory=set)
    """What has happened since that could put the stock in doubt."""


class WatchedGutter(Gutter):
    """Also keeps every move in order, and what each device counted last."""

    def __init__(self):
        super().__init__()
        self.moves, self.last_counts = [], {}

    def move(self, stones, device=None, entry=None):
        stones = max(stones, -self.stones)
        self.stones += stones
        self.moves.append(Move(stones, device, entry))
        self.disturb("another device" if device else "paper", but=device)
        return self.moves[-1]

    def hand_back(self, trade, stones, device, entry):
        """A trade is undone. Its stones go back, unless a count has seen them since or they are gone."""
        count = self.last_counts.get((device, entry.game))
        if count and any(move.entry == trade for move in self.moves[count.since :]):
            count.wrong |= stones > self.stones
            self.move(-stones, device, entry)
        else:
            self.mislead()

    def call_out(self, entry):
        self.moves.append(Move(0, None, entry, vouches=True))
        self.disturb("a called level")

    def note_count(self, device, entry, stones, *, informed):
        self.moves.append(Move(0, device, entry, vouches=stones == self.stones))
        self.disturb("another device", but=device)
        unheard = set() if informed else {"news from before its count"}
        self.last_counts[device, entry.game] = Count(len(self.moves), stones != self.stones, unheard)
        self.count(device)

    def disturb(self, cause, but=None):
        for (device, _), count in self.last_counts.items():
            if device is not but:
                count.causes.add(cause)

    def mislead(self):
        """A booking was taken back although no stone was, so no stand can know the stock."""
        for count in self.last_counts.values():
            count.wrong = True

    def _moved_by_others(self, device, game):
        moves = self.moves[self.last_counts[device, game].since :]
        return [move for move in moves if not (move.device is device and move.entry.game == game)]

    def is_right(self, device, game):
        """Whether the device's count and its own trades lead to the real stock."""
        others = self._moved_by_others(device, game)
        return not self.last_counts[device, game].wrong and sum(move.stones for move in others) == 0

    def may_show(self, device, game, stock, is_known):
        """The real stock, or one that lacks only what the master cannot know."""
        if stock == self.stones or self.last_counts[device, game].wrong:
            return True

        def is_unknown(move):
            return not any(map(is_known, filter(None, (move.entry, move.typed))))

        unknown = late = 0
        for move in self._moved_by_others(device, game):
            if is_unknown(move):
                unknown += move.stones
            else:
                late, unknown = late + move.stones, 0 if move.vouches else unknown
        # Late trades of just the stones that had moved unknown before the count look as if they explained it.
        before = reversed(self.moves[: self.last_counts[device, game].since - 1])
        uncounted = takewhile(lambda move: not (move.vouches and move.device) or is_unknown(move), before)
        by_chance = late == sum(move.stones for move in uncounted if is_unknown(move))
        return stock + unknown == self.stones or (by_chance and stock + unknown + late == self.stones)
