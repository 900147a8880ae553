"""Giving a device its role."""

from collections.abc import Sequence

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import Role
from tenochtitlan_desk.rules.settings import Colour


def become(app: App, role: Role, colours: Sequence[Colour] = ()) -> None:
    """A stand that knows no game starts one of its own, with full gutters, and can trade at once.

    A master in reach must agree to be replaced: the role then changes later, or not at all.
    """
    desk = app.desk
    if role == "master" and app.sync.needs_consent():
        app.sync.ask_for_master_role()
        return
    app.sync.stop_asking()
    if role == "stand" and desk.state is None:
        games.create_game(desk)
        for colour in colours:
            trading.open_shift(desk, colour, desk.game.rules.start_stock)
    app.take_role(role, colours)


def leave_gutters(app: App, kept: Sequence[Colour]) -> None:
    """Stones and gold stay with their gutters. Those that are left behind must be counted by whoever comes next."""
    desk, profile = app.desk, app.profile
    for colour in profile.colours if profile.role == "stand" and desk.state else ():
        if colour not in kept and trading.serving_shift(desk, colour):
            trading.leave_gutter(desk, colour)


def take_post(app: App, role: Role | None, colours: Sequence[Colour] = ()) -> None:
    leave_gutters(app, colours if role == "stand" else ())
    if role:
        app.take_role(role, colours)
    else:
        app.change_profile(role=None, colours=())


def take_given_post(app: App) -> bool:
    """Goes where the leader has sent this device. False if there is nowhere new to go."""
    given, before = app.intercom.notes.post_to_take(app.desk.device), app.profile
    if given is None or before.role == "master":
        return False
    take_post(app, given.event.role, given.event.colours)
    app.intercom.confirm_arrival(given.id)
    return (before.role, before.colours) != (app.profile.role, app.profile.colours)
