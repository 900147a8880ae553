"""The stop that fills the screen while the clock is paused, as for an injury or a storm.

It stops the children. What a leader pauses in order to do goes on: counting, topping up, taking over.
"""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import BOOKING_ROLES
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.screen import ShownPage
from tenochtitlan_desk.screens.parts.device_text import role_text
from tenochtitlan_desk.wording import clock_text, tr


class PauseView(Struct, frozen=True):
    """Unless `covering`, a child is still being served, and the stop keeps to the header."""

    covering: bool
    time: str
    detail: str
    unheard: str
    keys: list[KeyView]


def is_paused(desk: Desk) -> bool:
    """A clock that stands at the end is no pause."""
    reading = desk.clock.reading()
    return reading is not None and not reading.running and desk.phase != Phase.ENDED


class Pause:
    """The leader's screen is covered on every page, until the leader asks to use it."""

    def __init__(self, app: App, open_menu: Callable[[], None]) -> None:
        self._app, self._open_menu = app, open_menu
        self._left = False

    def view(self, page: ShownPage) -> PauseView | None:
        desk, leads = self._app.desk, self._app.profile.role == "master"
        paused = is_paused(desk)
        self._left = self._left and paused
        if not paused or self._left or (not leads and page.pause_keys() is None):
            return None
        return PauseView(
            covering=not page.serving(),
            time=tr("{time} left", time=clock_text(time_left_ms(desk))),
            detail=page.last_instruction(),
            unheard=self._unheard() if leads else "",
            keys=keys_of(self._keys(page)),
        )

    def use(self, page: ShownPage, name: str) -> None:
        take(self._keys(page), name)

    def leave(self) -> None:
        self._left = is_paused(self._app.desk)

    def _keys(self, page: ShownPage) -> Iterator[Offer]:
        app, desk = self._app, self._app.desk
        if not is_paused(desk):
            return
        if app.profile.role == "master":
            yield Offer("pauseLeave", tr("Use this device"), self.leave)
        else:
            yield from page.pause_keys() or ()
            yield Offer("pauseMenu", tr("Menu"), self._open_menu)
            if not (play.may_set_clock(desk) or app.sync.is_led(desk.game.game)):
                # It cannot hear the end of the pause, and must not be locked for good.
                yield Offer("pauseLeave", tr("Go on without the master"), desk.clock.go_on_alone)
        if play.may_set_clock(desk):
            yield Offer("pauseResume", tr("Play on"), partial(play.resume_clock, desk), tone="warning")

    def _unheard(self) -> str:
        """The posts where no device is in reach, although one has worked there in this game."""
        state = self._app.desk.game
        at_work = [
            one
            for one in self._app.sync.state.devices
            if one.role in BOOKING_ROLES and one.game in state.game.members
        ]
        told = {(one.role, colour) for one in at_work if one.in_reach for colour in one.colours or ("",)}
        names = {
            role_text(state.rules, one.role, one.colours)
            for one in at_work
            if any((one.role, colour) not in told for colour in one.colours or ("",))
        }
        return (
            tr("Out of reach. Tell them yourself: {posts}", posts="; ".join(sorted(names))) if names else ""
        )
