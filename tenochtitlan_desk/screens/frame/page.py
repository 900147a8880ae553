"""What every screen's view model has in common."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar, cast

from msgspec import Struct
from PySide6.QtCore import Slot

from tenochtitlan_desk.gui.view_model import ViewModel
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name

if TYPE_CHECKING:
    from tenochtitlan_desk.screens.frame.shell import Shell

F = TypeVar("F", bound=Callable[..., None])


class Swatch(Struct, frozen=True):
    """A colour always travels with its name."""

    key: Colour
    name: str
    shade: str


def swatch(rules: Rules, colour: Colour) -> Swatch:
    return Swatch(colour, colour_name(rules, colour), rules.shade(colour))


class _OfShell(Protocol):
    shell: "Shell"


def action(*types: type) -> Callable[[F], F]:
    """Makes a method callable from QML. A refusal becomes a notice, and the screen is refreshed."""

    def decorate(method: F) -> F:
        @wraps(method)
        def slot(self: _OfShell, *args: Any) -> None:
            with self.shell.acting():
                method(self, *args)

        return cast("F", Slot(*types)(slot))

    return decorate


class Page(ViewModel):
    needs_game: ClassVar[bool] = True
    live: ClassVar[bool] = False
    """Whether the view shows passing time, and so is refreshed twice a second."""
    framed: ClassVar[bool] = True
    """False for a page that draws its own header and signals, as the board does."""
    screen: ClassVar[str] = ""
    """The QML file in ui/screens, if not the one named after the page."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.shell = shell
        self.station = shell.station
        self.desk = shell.station.desk

    def title(self) -> str:
        raise NotImplementedError

    def colour(self) -> Colour | None:
        """The colour of the header. Where the device serves several, the header offers the others."""
        return None

    def busy(self) -> bool:
        """Whether something is in progress that no banner may cover."""
        return False

    def may_leave(self, leave: Callable[[], None]) -> None:
        """Calls `leave`, at once or after asking about unsaved work."""
        leave()

    def close(self) -> None:
        """Stops whatever the page has started."""

    @action(str)
    def go(self, name: str) -> None:
        self.shell.open(name)
