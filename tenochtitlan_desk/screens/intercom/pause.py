"""The stop that fills the screen while the clock is paused, as for an injury or a storm."""

from collections.abc import Callable

from msgspec import Struct

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.wording import clock_text, tr


class PauseView(Struct, frozen=True):
    """Unless `covering`, a child is still being served, and the stop keeps to the header."""

    covering: bool
    time: str
    detail: str
    may_resume: bool
    leave: str


def is_paused(desk: Desk) -> bool:
    """A clock that stands at the end is no pause."""
    reading = desk.clock.reading()
    return reading is not None and not reading.running and desk.phase != Phase.ENDED


class Pause:
    def __init__(self, station: Station) -> None:
        self._station = station
        self._left = False

    def view(self, serving: Callable[[], bool], last_instruction: Callable[[], str]) -> PauseView | None:
        station, desk = self._station, self._station.desk
        paused = is_paused(desk)
        self._left = self._left and paused
        if not paused or (self._left and self._may_leave()):
            return None
        leave = tr("Use this device") if station.profile.role == "master" else tr("Go on without the master")
        return PauseView(
            covering=not serving(),
            time=tr("{time} left", time=clock_text(time_left_ms(desk))),
            detail=last_instruction(),
            may_resume=games.may_set_clock(desk),
            leave=leave if self._may_leave() else "",
        )

    def leave(self) -> None:
        self._left = is_paused(self._station.desk)

    def resume(self) -> None:
        if is_paused(self._station.desk):
            games.resume_clock(self._station.desk)

    def _may_leave(self) -> bool:
        """A device that cannot hear the end of the pause must not be locked for good."""
        station = self._station
        return games.may_set_clock(station.desk) or not station.network.is_led(station.desk.game.game)
