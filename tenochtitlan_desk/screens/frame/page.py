"""What every page has in common."""

from collections.abc import Callable
from typing import ClassVar

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import Screen, action
from tenochtitlan_desk.screens.frame.shell import Shell


class Page(Screen):
    needs_game: ClassVar[bool] = True
    live: ClassVar[bool] = False
    """Whether the view shows passing time, and so is refreshed twice a second."""
    framed: ClassVar[bool] = True
    """False for a page that draws its own header and signals, as the board does."""
    of_teams: ClassVar[bool] = False
    """Whether `colour` stands for a district, and not for a gutter."""
    has_tabs: ClassVar[bool] = True
    """False for a page that asks for the colour itself."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.app = shell.app
        self.desk = shell.app.desk
        if self.needs_game and self.desk.state is None:
            raise Refusal("no_game")

    def title(self) -> str:
        raise NotImplementedError

    def colour(self) -> Colour | None:
        """The colour of the header. Where the device serves several, the header offers the others."""
        return None

    def busy(self) -> bool:
        """Whether something is in progress that no banner may cover."""
        return False

    def presents(self) -> bool:
        """Whether the leader is presenting here, so that a clicker's keys step through the show."""
        return False

    def serving(self) -> bool:
        """Whether a child is being served, who is dealt with before a pause covers the page."""
        return False

    def pause_keys(self) -> list[Offer] | None:
        """A pause covers a page only while that offers to serve a child. These keys lead to its other work."""
        return None

    def last_instruction(self) -> str:
        """What was booked last, for a helper who is still counting it out when a pause covers the page."""
        return ""

    def may_leave(self, leave: Callable[[], None]) -> None:
        """Calls `leave`, at once or after asking about unsaved work."""
        leave()

    def close(self) -> None:
        """Stops whatever the page has started."""

    @action
    def go(self, route: Route) -> None:
        self.shell.open(route)
