"""What a district owns and has not built with. A stone or a coin is always in exactly one place."""

from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules


class Holdings:
    def __init__(self, rules: Rules, colour: Colour) -> None:
        self.colour = colour
        self.gold = rules.start_gold
        self.bag = dict.fromkeys(COLOURS, 0) | {colour: rules.start_stones}
        self.carried = dict.fromkeys(COLOURS, 0)
        """In a boy's hand, as is `carried_gold`: the end of the game finds him wherever he is."""
        self.carried_gold = 0

    def hand_out(self, colour: Colour, stones: int, gold: int) -> None:
        self.bag[colour] -= stones
        self.carried[colour] += stones
        self.gold -= gold
        self.carried_gold += gold

    def take_back(self, colour: Colour, stones: int, gold: int) -> None:
        self.hand_out(colour, -stones, -gold)
