"""Each district's animal. It stays with the district whatever its name and shade, and tells them apart in grey."""

from tenochtitlan_desk.art.drawing import Drawing, part, use
from tenochtitlan_desk.art.palette import INK, ink_on
from tenochtitlan_desk.rules.settings import Colour

ANIMALS: dict[Colour, str] = {"blue": "hummingbird", "yellow": "jaguar", "green": "serpent", "white": "eagle"}


def emblem(district: Colour, fill: str = INK) -> Drawing:
    """The animal alone, in a square."""
    return part(f"emblem-{ANIMALS[district]}", fill)


def disc(district: Colour, shade: str) -> Drawing:
    """The animal on a round plate of the district's shade."""
    return _on(part("disc", shade), district, shade)


def shield(district: Colour, shade: str) -> Drawing:
    """The disc with feathers beneath."""
    return _on(part("shield", shade), district, shade)


def _on(ground: Drawing, district: Colour, shade: str) -> Drawing:
    animal = use(f"emblem-{ANIMALS[district]}", scale=0.76, fill=ink_on(shade))
    return Drawing(ground.box, ground.markup + animal)
