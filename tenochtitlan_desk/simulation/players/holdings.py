"""What a district owns and has not built with. A stone or a coin is always in exactly one place."""

from collections.abc import Iterable

from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules


class Holdings:
    def __init__(self, rules: Rules, colour: Colour, order: Iterable[Colour]) -> None:
        """Spare stones are sold in this `order` of colours."""
        self.colour = colour
        self.gold = rules.start_gold
        self.bag = dict.fromkeys(order, 0) | {colour: rules.start_stones}
        self.carried = dict.fromkeys(COLOURS, 0)
        """In a child's hand, as is `carried_gold`: the end of the game finds children on their way."""
        self.carried_gold = 0
        self.hoard = 0
        """Stones of the own colour that children keep in their pockets until the horn."""

    def hand_out(self, colour: Colour, stones: int, gold: int) -> None:
        self.bag[colour] -= stones
        self.carried[colour] += stones
        self.gold -= gold
        self.carried_gold += gold

    def take_back(self, colour: Colour, stones: int, gold: int) -> None:
        self.hand_out(colour, -stones, -gold)
