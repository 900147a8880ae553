"""Devices, as the leader tells them apart."""

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import Profile
from tenochtitlan_desk.device.sync.state import KnownDevice
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, team_name, tr, trn

LONGEST_NAME = 24


def short_id(device: str) -> str:
    """Tells two unnamed tablets on one gutter apart. Each shows its own on the connection page."""
    return device[:4].upper()


def role_text(rules: Rules | None, role: str, colours: tuple[str, ...]) -> str:
    name_of = team_name if role == "base" else colour_name
    names = ", ".join(name_of(rules, colour) for colour in COLOURS if colour in colours)
    match role:
        case "stand":
            return tr("Exchange {name}", name=names)
        case "base":
            return f"{tr('Base')} {names}"
        case "master":
            return tr("Master")
        case "site":
            return tr("Building site")
        case "count":
            return tr("Final count")
        case "board":
            return tr("Board")
        case "removed":
            return tr("Removed")
    return tr("No role yet")


def device_name(app: App, device: str) -> str:
    """The name that somebody gave it, or else its short id."""
    known = app.sync.state.device(device)
    name = app.profile.name if device == app.desk.device else known.name if known else ""
    return name.strip()[:LONGEST_NAME] or tr("Device {id}", id=short_id(device))


def is_former_master(app: App, device: str) -> bool:
    """Whether it has led this game, and nothing is known of it since: a laptop that was lost."""
    state, known = app.desk.state, app.sync.state.device(device)
    if state is None or known is None or known.role or known.age_s is not None:
        return False
    return state.has_led(device)


def is_expected(app: App, device: KnownDevice) -> bool:
    """Whether it should be in reach. Nobody waits for a spare that is switched off, or for a lost laptop."""
    return not (device.put_away or is_former_master(app, device.id))


def device_title(app: App, device: str) -> str:
    """What it does, as far as known, and its name."""
    state = app.desk.state
    known = app.profile if device == app.desk.device else app.sync.state.device(device)
    name = device_name(app, device)
    if known is None:
        return name
    rules = state.rules if state else None
    role = role_text(rules, known.role or "", known.colours)
    if is_former_master(app, device):
        role = tr("Former master")
    if isinstance(known, KnownDevice) and known.removed_from[0]:
        role = f"{role}: {role_text(rules, *known.removed_from)}"
    return f"{role} · {name}"


def new_post_text(app: App, before: Profile) -> tuple[str, str]:
    """For a helper whom the leader has moved: where to, and what becomes of the stones and the gold."""
    state, now = app.desk.game, app.profile
    had, has = ([c for c in one.colours if one.role == "stand"] for one in (before, now))

    def box(colours: list[Colour]) -> dict[str, str]:
        gold = gold_text(sum(state.gutters[colour].cash for colour in colours))
        return {"name": ", ".join(colour_name(state.rules, colour) for colour in colours), "gold": gold}

    lines = []
    if left := [colour for colour in had if colour not in has]:
        lines.append(tr("Leave {name} behind: the stones, and {gold} from your box.", **box(left)))
    if gained := [colour for colour in has if colour not in had]:
        lines.append(tr("Take over {name}: count the stones. {gold} go with them.", **box(gained)))
    title = tr("Your new post: {post}", post=role_text(state.rules, now.role or "", now.colours))
    return title if now.role else tr("The leader has relieved you."), "\n".join(lines)


def contact_text(device: KnownDevice) -> str:
    if device.in_reach:
        return tr("connected")
    if device.age_s is None:
        return tr("no contact yet")
    minutes = device.age_s // 60
    if not minutes:
        return tr("silent for {n} s", n=device.age_s)
    if minutes < 120:
        return tr("silent for {n} min", n=minutes)
    return tr("silent for {n} h", n=minutes // 60)


def last_line_text(app: App, device: str, number: int) -> str:
    """For typing in a phone's list, on which some lines may have arrived without its knowing."""
    name = device_name(app, device)
    if not number:
        return tr("From the list on {device}, enter all lines.", device=name)
    return tr("From the list on {device}, enter only the lines after no. {n}.", device=name, n=number)


def trades_text(trades: int) -> str:
    return trn("{n} trade", "{n} trades", trades)
