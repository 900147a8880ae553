"""Giving a device its role."""

from collections.abc import Sequence

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.device.profile import Role
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.settings import Colour


def become(station: Station, role: Role, colours: Sequence[Colour] = ()) -> None:
    """A stand that knows no game starts one of its own, with full gutters, and can trade at once.

    A master in reach must agree to be replaced: the role then changes later, or not at all.
    """
    desk = station.desk
    if role == "master" and station.network.needs_consent():
        station.network.ask_for_master_role()
        return
    station.network.stop_asking()
    if role == "stand" and desk.state is None:
        games.create_game(desk)
        for colour in colours:
            trading.open_shift(desk, colour, desk.game.rules.start_stock)
    station.take_role(role, colours)
