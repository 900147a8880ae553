"""A colour as screens show it: always with its name."""

from msgspec import Struct

from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name, team_name


class Swatch(Struct, frozen=True):
    key: Colour
    name: str
    shade: str


def team_swatch(rules: Rules, district: Colour) -> Swatch:
    """For a district: the shade of its bricks with the name of its team."""
    return Swatch(key=district, name=team_name(rules, district), shade=rules.shade(district))


def swatch(rules: Rules, colour: Colour) -> Swatch:
    """For bricks, and so for a gutter or a stand."""
    return Swatch(colour, colour_name(rules, colour), rules.shade(colour))
