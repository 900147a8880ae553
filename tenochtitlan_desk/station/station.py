"""One device: its desk, its profile and its role."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.station.profile import NetworkOptions, Profile, Role

Post = Callable[[Callable[[], None]], None]
"""Has a function run soon on the thread that owns the desk. May be called from any thread."""


class Station:
    def __init__(self, folder: Path, options: NetworkOptions, post: Post, world: World | None = None) -> None:
        self.folder = folder
        self.options = options
        self.post = post
        self.desk = Desk.open(folder, world)
        self.profile = self.desk.local.get("profile", Profile, Profile())

    def start(self) -> None:
        """Begins what can wait until the first frame is shown."""

    def tick(self) -> None:
        """To be called about twice a second."""
        self.desk.clock.tick()

    def change_profile(self, **changes: Any) -> None:
        profile = replace(self.profile, **changes)
        self.desk.local.set("profile", profile)
        self.profile = profile
        self.desk.notify()

    def take_role(self, role: Role, colours: Sequence[Colour] = ()) -> None:
        if role == "master" and self.desk.state:
            games.take_master(self.desk)
        shown = self.profile.colour if self.profile.colour in colours or not colours else colours[0]
        self.change_profile(role=role, colours=tuple(colours), colour=shown)

    def close(self) -> None:
        self.desk.close()
