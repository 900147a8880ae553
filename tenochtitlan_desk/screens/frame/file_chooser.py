"""Picks a file or a folder by touch, with sticks and the usual folders one tap away."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import QStandardPaths, QStorageInfo

from tenochtitlan_desk.screens.frame.dialogs import Dialog
from tenochtitlan_desk.screens.frame.page import action
from tenochtitlan_desk.wording import tr

if TYPE_CHECKING:
    from tenochtitlan_desk.screens.frame.shell import Shell


class _Row(Struct, frozen=True):
    name: str
    path: str
    folder: bool = True


class _View(Struct, frozen=True):
    title: str
    path: str
    wants_folder: bool
    places: list[_Row]
    rows: list[_Row]


def _places() -> list[_Row]:
    where = QStandardPaths.StandardLocation
    usual = {
        tr("Documents"): QStandardPaths.writableLocation(where.DocumentsLocation),
        tr("Desktop"): QStandardPaths.writableLocation(where.DesktopLocation),
        tr("Downloads"): QStandardPaths.writableLocation(where.DownloadLocation),
        tr("Home folder"): QStandardPaths.writableLocation(where.HomeLocation),
    }
    drives = [
        _Row(
            f"{volume.rootPath()[:2] if os.name == 'nt' else ''} {volume.name()}".strip()
            or volume.rootPath(),
            volume.rootPath(),
        )
        for volume in QStorageInfo.mountedVolumes()
        if volume.isReady() and (os.name == "nt" or volume.rootPath().startswith(("/media/", "/run/media/")))
    ]
    return [*reversed(drives), *(_Row(name, path) for name, path in usual.items() if Path(path).is_dir())]


class FileChooser(Dialog):
    """With `suffixes` it picks a file, without them a folder. It opens where the last one was left."""

    screen = "FileDialog"

    def __init__(
        self, shell: "Shell", title: str, done: Callable[[Path], object], suffixes: Sequence[str] = ()
    ) -> None:
        super().__init__(shell)
        self._title, self._done, self._suffixes = title, done, tuple(suffixes)
        self._places = _places()
        try:
            self._enter(shell.last_folder)
        except OSError:
            self._enter(Path.home())

    def view(self) -> _View:
        return _View(
            title=self._title,
            path=str(self._folder),
            wants_folder=not self._suffixes,
            places=self._places,
            rows=self._rows,
        )

    def _enter(self, folder: Path) -> None:
        with os.scandir(folder) as children:
            rows = [
                _Row(child.name, child.path, child.is_dir())
                for child in children
                if child.name.isprintable()
                and not child.name.startswith((".", "$", "~$"))
                and (child.is_dir() or child.name.lower().endswith(self._suffixes))
            ]
        self._rows = sorted(rows, key=lambda row: (row.folder, row.name.casefold()))
        self._folder = self.shell.last_folder = folder

    @action(str)
    def pick(self, path: str) -> None:
        if Path(path).is_dir():
            self._enter(Path(path))
        else:
            self._done(Path(path))
            self.shell.dismiss(self)

    @action()
    def up(self) -> None:
        self._enter(self._folder.parent)

    @action()
    def rescan(self) -> None:
        self._places = _places()
        self._enter(self._folder)

    @action()
    def accept(self) -> None:
        self._done(self._folder)
        self.shell.dismiss(self)
