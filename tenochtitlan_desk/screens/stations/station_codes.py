"""What the stations' page shows beside its map: a phone's code, the tablets' code, the Wi-Fi's or a rescue code."""

from msgspec import Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import BOOKING_ROLES
from tenochtitlan_desk.rules.phones import BOARD, Seat
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.address_keypad import calls_text
from tenochtitlan_desk.screens.parts.device_text import is_former_master, role_text
from tenochtitlan_desk.screens.parts.qr_code import QrCode, qr_code, wifi_code
from tenochtitlan_desk.screens.parts.readiness import is_for_tablet, vacant_seats
from tenochtitlan_desk.screens.phones.phone_help import joining_text
from tenochtitlan_desk.wording import explain, tr


class Wifi(Struct, frozen=True):
    name: str = ""
    password: str = ""


class Panel(Struct, frozen=True, kw_only=True):
    caption: str
    steps: str
    code: QrCode | None = None
    digits: str = ""
    """The code that a tablet types."""
    typed: str = ""
    """An address that may have to be typed elsewhere."""
    trouble: str = ""
    wifi: Wifi | None = None


def seat_name(app: App, seat: Seat) -> str:
    return role_text(app.desk.game.rules, seat.role, seat.colours)


def phone_panel(app: App, seat: Seat) -> Panel:
    phones, steps = app.phones, joining_text()
    if not (url := phones.invitation_url(seat)):
        steps = tr("The code for a phone appears here once phones are let in and this laptop is in a Wi-Fi.")
    elif seat == BOARD:
        steps = tr("Scan this, or type the address into a television's browser.")
    elif phones.rescue_codes():
        steps = tr("The address has changed. Phones that have played scan the rescue code, not this one.")
    typed = phones.board_url() if seat == BOARD else ""
    return Panel(caption=seat_name(app, seat), steps=steps, code=qr_code(url) if url else None, typed=typed)


def tablet_panel(app: App, seat: Seat | None) -> Panel:
    state = app.sync.state
    troubles = [explain(Refusal(code)) for code in (state.pairing_trouble, state.trouble) if code]
    steps = tr("On the tablet tap “This device helps”, and type this code.")
    if app.desk.game.has_begun and app.desk.game.game.device != app.desk.device:
        steps = tr(
            "On the tablet tap “No connection” and “Enter the code”, on a new one “This device helps”."
        )
    address = tr("If it asks for the address: {address}", address=", ".join(state.addresses[:3]))
    return Panel(
        caption=seat_name(app, seat) if seat else tr("Tablets"),
        steps=steps if state.code else "",
        digits=f"{state.code[:3]} {state.code[3:]}".strip(),
        typed=address if state.addresses and state.code else "",
        trouble="\n".join(filter(None, [*dict.fromkeys(troubles), calls_text(state)])),
    )


def wifi_panel(app: App) -> Panel:
    wifi = Wifi(app.desk.local.get("wifi", Wifi, Wifi()).name, app.wifi_password)
    steps = tr("Type the name and the password of your router. Keep this code from the players.")
    code = wifi_code(wifi.name, wifi.password) if wifi.name else None
    return Panel(caption=tr("Wi-Fi code"), steps=steps, code=code, wifi=wifi)


def misses_a_phone(app: App) -> bool:
    """Whether one that books in this game is out of reach. After a takeover it needs the port, whatever was planned."""
    members = app.desk.game.game.members
    phones = (one for one in app.sync.state.devices if one.phone and one.game in members)
    return any(one.role in BOOKING_ROLES and not one.in_reach for one in phones)


def rescue_is_due(app: App) -> bool:
    """Whether this game's phones know the master by another address, and one of them may not have found it yet."""
    phones = (phone for code in app.phones.rescue_codes() for phone in code.phones if not phone.only_watches)
    devices = filter(None, (app.sync.state.device(phone.device) for phone in phones))
    playing = [device for device in devices if device.game in app.desk.game.game.members]
    posts_are_vacant = not all(is_for_tablet(app, seat) for seat in vacant_seats(app))
    return bool(playing) and (posts_are_vacant or not all(device.in_reach for device in playing))


def tablets_are_due(app: App) -> bool:
    """Whether a tablet was paired with a lost laptop, and has not found this one yet."""
    unheard = (one for one in app.sync.state.devices if one.paired and not one.phone and one.age_s is None)
    return not all(is_former_master(app, one.id) for one in unheard)


def rescue_panel(app: App, turn: int) -> Panel:
    rescues = app.phones.rescue_codes()
    rescue = rescues[turn % len(rescues)]
    steps = tr(
        "The address has changed. Every phone that has played scans this, and what waits arrives here."
    )
    if len(rescues) > 1:
        names = ", ".join(phone.name for phone in rescue.phones[:6])
        steps = tr("For {phones}: scan it, and what waits arrives here.", phones=names)
        steps += f" {tr('Tap the key again for the next code.')}"
    return Panel(caption=tr("Rescue code"), steps=steps, code=qr_code(rescue.url))
