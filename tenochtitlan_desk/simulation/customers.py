"""Children at the stand, made up for a helper to practise on."""

from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.ladder import Side, affordable, quote
from tenochtitlan_desk.rules.settings import Colour, Rules

Quirk = Literal["none", "short_of_gold", "changes_mind", "cancels"]

_LOTS = (1, 2, 3, 3, 3, 4, 4, 5, 6, 6, 6, 7, 8, 9, 9, 10, 12)
_QUIRKS: tuple[Quirk, ...] = (
    ("none",) * 7 + ("short_of_gold",) * 2 + ("changes_mind", "changes_mind", "cancels")
)
_PLAIN_AT_FIRST = 3


class Wish(Struct, frozen=True):
    """`gold` is all that the child has, where that matters."""

    colour: Colour
    side: Side
    stones: int
    gold: int | None = None

    def lot(self, rules: Rules, stock: int) -> int:
        """The number of stones to book."""
        return self.stones if self.gold is None else min(self.stones, affordable(rules, stock, self.gold))


class Customer(Struct, frozen=True):
    """Once `wish` is booked, one who `regrets` it wants it taken back, and then `instead` if there is that."""

    wish: Wish
    regrets: bool = False
    instead: Wish | None = None


class Customers:
    def __init__(self, rules: Rules, seed: int) -> None:
        self._rules = rules
        self._random = Random(seed)
        self._count = 0
        self._quirks: list[Quirk] = []

    def next(self, colour: Colour, stock: int) -> Customer:
        """One whose wishes can be met at this stock."""
        wish, quirk = self._wish(colour, stock), self._quirk()
        if quirk == "short_of_gold" and stock >= 2:
            return Customer(self._beyond_his_means(colour, stock))
        if quirk == "changes_mind":
            other = wish.stones - self._random.randint(1, 3)
            instead = replace(wish, stones=other) if other > 0 else Wish(colour, "sell", wish.stones + 2)
            return Customer(wish, True, instead)
        return Customer(wish, regrets=quirk == "cancels")

    def _quirk(self) -> Quirk:
        """Dealt like cards, so that five minutes hold every kind."""
        self._count += 1
        if self._count <= _PLAIN_AT_FIRST:
            return "none"
        self._quirks = self._quirks or self._random.sample(_QUIRKS, len(_QUIRKS))
        return self._quirks.pop()

    def _wish(self, colour: Colour, stock: int) -> Wish:
        stones = self._random.choice(_LOTS)
        buys = stones <= stock and self._random.random() < stock / self._rules.places
        return Wish(colour, "buy" if buys else "sell", stones)

    def _beyond_his_means(self, colour: Colour, stock: int) -> Wish:
        wanted = min(stock, self._random.randint(4, 9))
        enough_for = self._random.randint(max(1, wanted - 3), wanted - 1)
        least, too_much = (quote(self._rules, "buy", stock, n).total for n in (enough_for, enough_for + 1))
        return Wish(colour, "buy", wanted, gold=self._random.randrange(least, too_much))
