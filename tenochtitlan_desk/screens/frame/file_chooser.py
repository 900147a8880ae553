"""Picks a file or a folder by touch, with sticks and the usual folders one tap away."""

import os
import stat
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Thread

from msgspec import Struct

from tenochtitlan_desk.device.drives import drives
from tenochtitlan_desk.screens.frame.dialogs import Dialog
from tenochtitlan_desk.screens.frame.host import UsualFolder
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr

_PATIENCE_S = 0.2


class Place(Struct, frozen=True):
    name: str
    path: str


class Places:
    """The drives and usual folders that the file chooser offers.

    On a school laptop at camp some of them lie on a server that is out of reach. Asking for one of those takes Windows
    up to 40 seconds, or raises. So each is asked for on a thread of its own, and listed once it has answered.
    """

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
                self._shell.app.call_soon(self._shell.update_soon)


class _Row(Struct, frozen=True):
    name: str
    path: str
    folder: bool = True


class _View(Struct, frozen=True):
    title: str
    path: str
    wants_folder: bool
    places: list[Place]
    rows: list[_Row]


def _is_hidden(child: os.DirEntry[str]) -> bool:
    """A Windows profile holds hidden junctions, such as "Eigene Dateien", that nobody may enter."""
    if sys.platform != "win32":
        return False
    return bool(child.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN)


class FileChooser(Dialog):
    """With `suffixes` it picks a file, without them a folder. It opens where the last one was left."""

    def __init__(
        self, shell: Shell, title: str, done: Callable[[Path], object], suffixes: Sequence[str] = ()
    ) -> None:
        self.shell = shell
        self._title, self._done, self._suffixes = title, done, tuple(suffixes)
        self._places = Places(shell)
        try:
            self._enter(shell.last_folder)
        except OSError:
            self._enter(Path.home())

    def view(self) -> _View:
        return _View(
            title=self._title,
            path=str(self._folder),
            wants_folder=not self._suffixes,
            places=self._places.found,
            rows=self._rows,
        )

    def _enter(self, folder: Path) -> None:
        with os.scandir(folder) as children:
            rows = [
                _Row(child.name, child.path, child.is_dir())
                for child in children
                if child.name.isprintable()
                and not child.name.startswith((".", "$", "~$"))
                and not _is_hidden(child)
                and (child.is_dir() or child.name.lower().endswith(self._suffixes))
            ]
        self._rows = sorted(rows, key=lambda row: (row.folder, row.name.casefold()))
        self._folder = self.shell.last_folder = folder

    @action
    def pick(self, path: str) -> None:
        if Path(path).is_dir():
            self._enter(Path(path))
        else:
            self._done(Path(path))
            self.answered = True

    @action
    def up(self) -> None:
        self._enter(self._folder.parent)

    @action
    def rescan(self) -> None:
        self._places = Places(self.shell)
        self._enter(self._folder)

    @action
    def accept(self) -> None:
        self._done(self._folder)
        self.answered = True
