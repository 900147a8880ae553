"""A colour as screens show it: always with its name."""

from msgspec import Struct

from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name


class Swatch(Struct, frozen=True):
    key: Colour
    name: str
    shade: str


def swatch(rules: Rules, colour: Colour) -> Swatch:
    return Swatch(colour, colour_name(rules, colour), rules.shade(colour))
