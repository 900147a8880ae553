"""What screens need of the window that shows them. `gui/host.py` does it with Qt."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.files import Progress
from tenochtitlan_desk.rules.settings import Rules

if TYPE_CHECKING:
    from tenochtitlan_desk.documents.print_kit.contents import Layout

UsualFolder = Literal["documents", "desktop", "downloads", "home"]


class Timer(Protocol):
    """Fires once for each start, on the screen's thread, and never between a tap and its frame."""

    def start(self, millis: int, /) -> None: ...

    def stop(self) -> None: ...

    @property
    def running(self) -> bool: ...


class Display(NamedTuple):
    width: int
    height: int
    scale: float
    touchable: bool


class SecondScreen(Protocol):
    """The board in a window of its own."""

    @property
    def is_open(self) -> bool: ...

    def switch(self) -> None: ...


class Printer(Protocol):
    """Prepares the writing of files that may need drawing. What it returns runs on another thread."""

    def kit(
        self, folder: Path, rules: Rules, brick_mm: float, layout: "Layout"
    ) -> Callable[[Progress], None]: ...

    def export(self, desk: Desk, path: Path, *, certificates: bool) -> Callable[[Progress], None]: ...


class Host(Protocol):
    @property
    def second_screen(self) -> SecondScreen: ...

    @property
    def printer(self) -> Printer: ...

    def redraw(self, *, frame_only: bool = False) -> None:
        """Shows the shell's page and dialog as they are now."""

    def timer(self, fire: Callable[[], None]) -> Timer: ...

    def close_window(self) -> None: ...

    def sound_horn(self) -> None: ...

    def display(self) -> Display: ...

    def usual_folder(self, which: UsualFolder) -> Path:
        """Where it should be. It may not exist, or lie on a server that is out of reach."""

    def show_folder(self, folder: Path) -> None: ...
