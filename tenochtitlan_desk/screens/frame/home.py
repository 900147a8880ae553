"""Which page is a device's first, and what a person must be told on coming to it."""

from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.desk.counts import unsaved_districts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import BOOKING_ROLES, Role
from tenochtitlan_desk.screens.frame.dialogs import Choice
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.wording import team_name, tr

_BY_ROLE: dict[Role | None, Route] = {
    None: "welcome",
    "stand": "stand",
    "master": "master",
    "base": "district_base",
    "site": "building_site",
    "board": "board",
}


def home_route(app: App, fixed: Route | None) -> Route:
    """`fixed` takes the place of the role's own page, as in a second window."""
    route, sync = fixed or _BY_ROLE[app.profile.role], app.sync.state
    if route == "welcome" and sync.paired and not sync.superseded_by:
        return "post"
    if route == "master" and app.phones.fetch:
        return "from_phones"
    if app.desk.state is None and route != "welcome":
        return "welcome" if route == "master" else "link"
    return "stop" if app.profile.role in BOOKING_ROLES and sync.stopped else route


def damage_notice(desk: Desk) -> Choice | None:
    """What the start had to mend. It comes back with each first page until a person has closed it."""
    damage = recovery.untold_damage(desk)
    if damage is None:
        return None
    happened, follows = recovery.words_for(damage)
    text = f"{follows}\n\n{recovery.files_of(damage)}"
    return Choice(happened, text, [], cancelled=lambda: recovery.mark_as_told(desk))


def left_behind(desk: Desk, old_game: str) -> str:
    """Empty unless a count in the making has stayed in the game before."""
    names = ", ".join(team_name(desk.game.rules, one) for one in unsaved_districts(desk, old_game))
    return tr("Not saved, and left in the game before: the count of {names}.", names=names) if names else ""
