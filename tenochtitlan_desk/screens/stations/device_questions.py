"""What the leader can ask of a device: to recount, to change its post, or to go."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.device.sync.state import REMOVED, KnownDevice
from tenochtitlan_desk.rules.intercom.events import PostGiven
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_name, device_title, last_line_text, role_text
from tenochtitlan_desk.screens.parts.readiness import is_at
from tenochtitlan_desk.wording import colour_name, tr


def ask_for_recount(shell: Shell, colour: Colour, device: str = "") -> None:
    desk = shell.app.desk
    trading.request_count(desk, colour, device)
    shell.tell(tr("Exchange {name} is asked to recount.", name=colour_name(desk.game.rules, colour)))


def ask_to_remove(shell: Shell, device: str) -> None:
    app = shell.app
    known, name = app.sync.state.device(device), device_title(app, device)
    remove = partial(app.sync.remove, device)
    if known and known.role == REMOVED:
        text = tr("What it holds then never counts, unless it joins again.")
        shell.confirm(tr("Do without {device}?", device=name), text, tr("Do without it"), remove, danger=True)
        return
    lines = [
        tr("What has arrived from it stays. What it still holds arrives only if it scans a code again.")
        if known and known.phone
        else tr(
            "What has arrived from it stays. What it still holds arrives only by a new pairing or a USB stick."
        )
    ]
    if known and not (known.in_reach and known.complete and not known.unsaved):
        lines.insert(0, tr("Careful: it may hold bookings or a final count that have not arrived."))
    shell.confirm(
        tr("Remove {device}?", device=name), "\n".join(lines), tr("Remove device"), remove, danger=True
    )


def can_be_posted(device: KnownDevice | None) -> bool:
    """A phone changes its post by scanning another code."""
    return (
        device is not None and device.paired and not device.phone and device.role not in ("master", REMOVED)
    )


def send_to_post(shell: Shell, device: KnownDevice, seat: Seat, then: Callable[[], None]) -> None:
    """Asks first if the device leaves a post, or takes one from another."""
    app, rules = shell.app, shell.app.desk.game.rules
    if seat.role == "count":
        shell.tell(tr("A tablet finds the final count in its menu, at any post."))
        return
    role = seat.role
    rivals = [
        other
        for other in app.sync.state.devices
        if other.id != device.id and role != "board" and is_at(seat, other.role, other.colours)
    ]

    def send(colours: Collection[str]) -> None:
        given = [PostGiven(device.id, role, _in_order(colours))]
        for rival in filter(can_be_posted, rivals):
            kept = _in_order(set(rival.colours) - set(colours))
            given.append(PostGiven(rival.id, role if kept else None, kept))
        app.intercom.give_posts(*given)
        then()

    lines = [tr("{device} is there, and is relieved.", device=device_name(app, one.id)) for one in rivals]
    options = [Option(tr("Move it"), partial(send, seat.colours))]
    left = _in_order(set(device.colours) - set(seat.colours if device.role == role else ()))
    if left or device.role not in ("", role):
        lines.insert(0, tr("{post} then has no device.", post=role_text(rules, device.role, left)))
        if device.role == role:
            options.append(
                Option(tr("It serves both"), partial(send, {*seat.colours, *device.colours}), "plain")
            )
    if role == "stand" and device.role == "stand":
        lines.append(tr("Stones and gold stay with their gutters. The helper counts the new ones first."))
    if not lines:
        send(seat.colours)
        return
    title = f"{device_name(app, device.id)} → {role_text(rules, role, seat.colours)}"
    shell.ask(Choice(title, "\n".join(lines), options))


def _in_order(colours: Collection[str]) -> tuple[Colour, ...]:
    return tuple(colour for colour in COLOURS if colour in colours)


def offer_for_device(shell: Shell, device: str, gutters: Sequence[Colour]) -> None:
    app, known = shell.app, shell.app.sync.state.device(device)
    options = [
        Option(
            tr("Have {name} recounted", name=colour_name(app.desk.game.rules, colour)),
            partial(ask_for_recount, shell, colour, device),
        )
        for colour in gutters
    ]
    text = tr("Do without it") if known and known.role == REMOVED else tr("Remove device")
    options.append(Option(text, partial(ask_to_remove, shell, device), "plain"))
    silent = known and known.phone and not known.in_reach
    line = last_line_text(app, device, app.phones.register.last_line(device)) if silent else ""
    shell.ask(Choice(device_title(app, device), line, options))
