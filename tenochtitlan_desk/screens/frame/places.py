"""The drives and usual folders that the file chooser offers.

On a school laptop at camp some of them lie on a server that is out of reach. Asking for one of those takes Windows up
to 40 seconds, or raises. So each is asked for on a thread of its own, and listed once it has answered.
"""

import os
import time
from threading import Thread

from msgspec import Struct

from tenochtitlan_desk.device.drives import drives
from tenochtitlan_desk.screens.frame.host import UsualFolder
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr

_PATIENCE_S = 0.2


class Place(Struct, frozen=True):
    name: str
    path: str


class Places:
    def __init__(self, shell: Shell) -> None:
        usual: dict[UsualFolder, str] = {
            "documents": tr("Documents"),
            "desktop": tr("Desktop"),
            "downloads": tr("Downloads"),
            "home": tr("Home folder"),
        }
        self._shell = shell
        self._answered: set[Place] = set()
        self._wanted = [
            *(Place(f"{d.name} {tr('USB stick')}" if d.removable else d.name, str(d.root)) for d in drives()),
            *(Place(name, str(shell.host.usual_folder(which))) for which, name in usual.items()),
        ]
        self._waiting = True
        threads = [Thread(target=self._ask, args=(place,), daemon=True) for place in self._wanted]
        for thread in threads:
            thread.start()
        end = time.monotonic() + _PATIENCE_S
        for thread in threads:
            thread.join(max(end - time.monotonic(), 0))
        self._waiting = False

    @property
    def found(self) -> list[Place]:
        return [place for place in self._wanted if place in self._answered]

    def _ask(self, place: Place) -> None:
        if os.path.isdir(place.path):  # noqa: PTH112  Path.is_dir raises for a server that is out of reach.
            self._answered.add(place)
            if not self._waiting:
                self._shell.station.post(self._shell.update_soon)
