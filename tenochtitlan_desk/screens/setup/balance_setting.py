"""One column of the balance screen: rules and assumptions, with a name and a text for each value."""

from msgspec import Struct
from msgspec.structs import asdict

from tenochtitlan_desk.rules.settings import COLOURS, PRICINGS, Rules, checked_rules, limits
from tenochtitlan_desk.simulation.assumptions import ROOF_HABITS, assumption_limits, assumption_word
from tenochtitlan_desk.simulation.learning.basis import Basis, source_name, value_text
from tenochtitlan_desk.wording import lookup, pricing_name, setting_name, team_name, tr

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
    basis: Basis

    def plays_like(self, other: "Setting") -> bool:
        return (self.rules, self.basis.assumptions) == (other.rules, other.basis.assumptions)

    def word(self, key: str) -> str:
        if key in COLOURS:
            return self.basis.assumptions.players[COLOURS.index(key)].word
        if key in Rules.__struct_fields__:
            return str(getattr(self.rules, key))
        return assumption_word(self.basis.assumptions, key)

    def with_word(self, key: str, word: str) -> "Setting":
        if key in Rules.__struct_fields__:
            value = word if key in CHOICES else int(word)
            return Setting(checked_rules({**asdict(self.rules), key: value}), self.basis)
        if key in COLOURS:
            key, word = "players", ",".join(word if seat == key else self.word(seat) for seat in COLOURS)
        return Setting(self.rules, Basis(self.basis.given | {key: word}, self.basis.measured))

    def name(self, key: str) -> str:
        """An assumption's name says where its value comes from."""
        name = key_name(self.rules, key)
        if key in Rules.__struct_fields__:
            return name
        return f"{name} ({source_name(self.basis.source('players' if key in COLOURS else key))})"


def key_name(rules: Rules, key: str) -> str:
    if key in COLOURS:
        return tr("How district {name} plays", name=team_name(rules, key))
    return setting_name(key) if key in Rules.__struct_fields__ else lookup(f"assumption.{key}")


def word_text(key: str, word: str) -> str:
    if key == "pricing":
        return next(pricing_name(pricing) for pricing in PRICINGS if pricing == word)
    return value_text(word if key in CHOICES else float(word))
