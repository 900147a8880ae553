"""One column of the balance screen: rules and assumptions, with a name and a text for each value."""

from msgspec import Struct
from msgspec.structs import asdict

from tenochtitlan_desk.rules.settings import COLOURS, PRICINGS, Rules, checked_rules, limits
from tenochtitlan_desk.simulation.assumptions import (
    ROOF_HABITS,
    Assumptions,
    assumption_limits,
    checked_assumptions,
)
from tenochtitlan_desk.wording import language, lookup, pricing_name, setting_name, team_name, tr

_FIRST = ("boys", "minutes", "lap_seconds", "trade_seconds", "slips", "row_stones", "row_gold", "start_gold")
RANGES = limits() | assumption_limits()
KEYS = tuple(
    dict.fromkeys(
        [
            *_FIRST,
            "pricing",
            *(key for key in limits() if key != "till_low"),
            *COLOURS,
            "roofs",
            *assumption_limits(),
        ]
    )
)
"""A colour stands for that district's strategy."""
CHOICES: dict[str, tuple[str, ...]] = {
    "pricing": PRICINGS,
    "roofs": ROOF_HABITS,
    **dict.fromkeys(COLOURS, ("thumb", "value", "palaces", "wait:…", "stockpile:…")),
}


class Setting(Struct, frozen=True):
    """Values are the words of a rules file or of `--assume`."""

    rules: Rules
    assumptions: Assumptions = Assumptions()

    def word(self, key: str) -> str:
        if key in COLOURS:
            player = self.assumptions.players[COLOURS.index(key)]
            waiting = f"{'stockpile' if player.stockpiles else 'wait'}:{player.wait_minutes}"
            return waiting if player.wait_minutes else player.strategy
        value = getattr(self.rules if key in Rules.__struct_fields__ else self.assumptions, key)
        return f"{value:g}" if isinstance(value, float) else str(value)

    def with_word(self, key: str, word: str) -> "Setting":
        if key in Rules.__struct_fields__:
            value = word if key in CHOICES else int(word)
            return Setting(checked_rules({**asdict(self.rules), key: value}), self.assumptions)
        words = {known: self.word(known) for known in KEYS if known not in Rules.__struct_fields__} | {
            key: word
        }
        players = ",".join(words.pop(colour) for colour in COLOURS)
        return Setting(self.rules, checked_assumptions({**words, "players": players}))


def key_name(rules: Rules, key: str) -> str:
    if key in COLOURS:
        return tr("How district {name} plays", name=team_name(rules, key))
    return setting_name(key) if key in Rules.__struct_fields__ else lookup(f"assumption.{key}")


def word_text(key: str, word: str) -> str:
    if key == "pricing":
        return next(pricing_name(pricing) for pricing in PRICINGS if pricing == word)
    if key in CHOICES:
        name, _, minute = word.partition(":")
        return lookup(f"habit.{name}").format(minute=minute)
    return word.replace(".", ",") if language() == "de" else word
