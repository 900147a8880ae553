"""What a device is and how it was left. Kept free of heavy imports: the command line reads it first."""

from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from tenochtitlan_desk.rules.settings import COLOURS, Colour

Role = Literal["stand", "master", "base", "site", "board"]
ROLES: tuple[Role, ...] = get_args(Role)
BOOKING_ROLES: tuple[Role, ...] = ("stand", "base", "site")


class Profile(Struct, frozen=True):
    """`colours` are the gutters or bases served, and `colour` is the one on the screen."""

    role: Role | None = None
    colours: tuple[Colour, ...] = ()
    colour: Colour = "blue"
    name: str = ""
    language: Literal["de", "en"] = "de"
    full_screen: bool = False

    @property
    def served(self) -> tuple[Colour, ...]:
        """The master can serve every gutter and base."""
        return COLOURS if self.role == "master" else self.colours


class NetworkOptions(Struct, frozen=True):
    """Addresses as typed: ADDR[:PORT]."""

    listen: str | None = None
    connect: str | None = None
    discovery: bool = True


def default_folder() -> Path:
    """Local application data: SQLite fails in a roaming profile on a network share."""
    import platformdirs

    return platformdirs.user_data_path("TenochtitlanDesk", appauthor=False, roaming=False)
