"""A colour as screens show it: always with its name."""

from msgspec import Struct

from tenochtitlan_desk.art.drawing import Drawing
from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.art.palette import ink_on
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name, team_name


class Swatch(Struct, frozen=True):
    key: Colour
    name: str
    shade: str
    emblem: Drawing | None = None


def team_swatch(rules: Rules, district: Colour) -> Swatch:
    """For a district: the shade of its bricks with its name and its emblem."""
    shade = rules.shade(district)
    return Swatch(
        key=district, name=team_name(rules, district), shade=shade, emblem=emblem(district, ink_on(shade))
    )


def swatch(rules: Rules, colour: Colour) -> Swatch:
    """For bricks, and so for a gutter or a stand."""
    return Swatch(colour, colour_name(rules, colour), rules.shade(colour))
