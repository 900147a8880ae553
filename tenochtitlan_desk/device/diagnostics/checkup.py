"""The check for the week before: whether this device will get through a game, and what to do if not."""

import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.diagnostics.battery import read_battery
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.device.sync.state import KnownDevice, SyncState
from tenochtitlan_desk.network.adapters import own_hosts
from tenochtitlan_desk.network.address import EVERYWHERE, parse_address
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import explain, tr

ENOUGH_BYTES = 500_000_000
SMALLEST_SCREEN = (910, 512)
ENOUGH_PERCENT = 80
ENOUGH_MINUTES = 150
"""A game of 90 minutes, with setting up and counting."""


class Check(Struct, frozen=True):
    """`open` means that it has not been tried yet."""

    title: str
    verdict: Literal["good", "open", "bad"]
    found: str
    advice: str = ""


def check_machine(folder: Path, options: NetworkOptions) -> list[Check]:
    """Writes to the disk and asks the system, so it is not for every refresh."""
    listening_on = parse_address(options.listen) if options.listen else EVERYWHERE
    try:
        hosts = own_hosts(listening_on.host)
    except OSError:
        hosts = ()
    return [check_folder(folder), check_space(folder), check_battery(), check_hosts(hosts)]


def check_folder(folder: Path) -> Check:
    title = tr("Data folder")
    try:
        handle, name = tempfile.mkstemp(dir=folder)
        try:
            os.write(handle, bytes(4096))
            os.fsync(handle)
        finally:
            os.close(handle)
            Path(name).unlink()
    except OSError as error:
        found = tr("Cannot write to {folder}: {reason}", folder=folder, reason=error.strerror)
        return Check(
            title=title,
            verdict="bad",
            found=found,
            advice=tr("Ask the school's IT for write access, or use another device."),
        )
    if folder.resolve().drive.startswith("\\\\"):
        found = tr("{folder} is on a network drive", folder=folder)
        return Check(
            title=title,
            verdict="bad",
            found=found,
            advice=tr("Start the program with --data and a folder on this device."),
        )
    return Check(title, "good", tr("Saves to {folder}", folder=folder))


def check_space(folder: Path) -> Check:
    title = tr("Disk space")
    try:
        free = shutil.disk_usage(folder).free
    except OSError as error:
        return Check(title, "bad", explain(Refusal("system_refused", cause=error)))
    found = tr("{size} free", size=f"{free // 10**9} GB" if free >= 10**9 else f"{free // 10**6} MB")
    if free >= ENOUGH_BYTES:
        return Check(title, "good", found)
    advice = tr("Delete files until at least {size} MB are free.", size=ENOUGH_BYTES // 10**6)
    return Check(title=title, verdict="bad", found=found, advice=advice)


def check_battery() -> Check:
    title, battery = tr("Battery"), read_battery()
    if battery is None:
        return Check(
            title=title,
            verdict="open",
            found=tr("No battery found"),
            advice=tr("This device needs a socket at its place."),
        )
    percent, plugged, minutes = battery
    if plugged:
        advice = tr("Pull the plug and check again in five minutes: then you see how long it lasts.")
        return Check(
            title=title, verdict="open", found=tr("{percent} %, plugged in", percent=percent), advice=advice
        )
    if minutes is not None:
        found = tr("{percent} %, about {minutes} minutes", percent=percent, minutes=minutes)
        enough = minutes >= ENOUGH_MINUTES
    else:
        found, enough = f"{percent} %", percent >= ENOUGH_PERCENT
    if enough:
        return Check(title, "good", found)
    return Check(
        title=title,
        verdict="bad",
        found=found,
        advice=tr("Charge it fully before the game, and bring the charger."),
    )


def check_hosts(hosts: Sequence[str]) -> Check:
    title = tr("Own address")
    if usable := [host for host in hosts if not host.startswith(("127.", "169.254."))]:
        return Check(title, "good", ", ".join(usable))
    if hosts and hosts[0].startswith("127."):
        advice = tr("Start the program without --listen, so that other devices can reach it.")
        return Check(
            title=title,
            verdict="bad",
            found=tr("Only {host}, inside this device", host=hosts[0]),
            advice=advice,
        )
    advice = tr("Join the same Wi-Fi or hotspot as the other devices. It needs no internet.")
    found = tr("Only {host}: no router gave it an address", host=hosts[0]) if hosts else tr("In no network")
    return Check(title=title, verdict="bad", found=found, advice=advice)


def check_screen(width: int, height: int, scale: float) -> Check:
    """Width and height are logical pixels: those of the panel divided by the scale."""
    title = tr("Screen")
    found = tr(
        "{width} × {height} at {percent} %",
        width=round(width * scale),
        height=round(height * scale),
        percent=round(scale * 100),
    )
    if max(width, height) >= SMALLEST_SCREEN[0] and min(width, height) >= SMALLEST_SCREEN[1]:
        return Check(title, "good", found)
    advice = tr("Too small. Lower the scale in the system's display settings, or use another device.")
    return Check(title=title, verdict="bad", found=found, advice=advice)


def check_touch(*, present: bool, felt: bool) -> Check:
    title = tr("Touch")
    if felt:
        return Check(title, "good", tr("Your finger was felt"))
    if present:
        return Check(
            title=title,
            verdict="open",
            found=tr("Not tried yet"),
            advice=tr("Touch this line with a finger."),
        )
    advice = tr("A mouse works too, but is slower at a stand. This device suits the master.")
    return Check(title=title, verdict="open", found=tr("No touch screen found"), advice=advice)


def check_links(sync: SyncState, name_of: Callable[[str], str]) -> list[Check]:
    """A line for each device that this one talks to: the master for a stand, all of them for the master."""
    title = tr("Second device")
    troubles = [Check(title, "bad", explain(Refusal(sync.trouble)))] if sync.trouble else []
    partners = [sync.master] if sync.master else [d for d in sync.devices if d.paired and not d.phone]
    if not partners:
        advice = tr("Tap “Connect a device” and pair two devices, in the network of the game.")
        return [*troubles, Check(title=title, verdict="open", found=tr("None paired yet"), advice=advice)]
    return [*troubles, *(_check_link(title, device, name_of(device.id)) for device in partners)]


def check_phone(*, leads: bool, got_through: bool) -> Check:
    """Only a real phone can show that the firewall and the router let one in."""
    title = tr("Phones")
    if got_through:
        return Check(title, "good", tr("A phone has got through."))
    advice = (
        tr("Tap “Try a phone”, with the router of the game.")
        if leads
        else tr("If phones are to join this computer, make it the master of a practice game and check again.")
    )
    return Check(title=title, verdict="open", found=tr("Not tried yet"), advice=advice)


def _check_link(title: str, device: KnownDevice, name: str) -> Check:
    if device.dialled_by == "them":
        found = tr("{name} gets through to this device", name=name)
    elif device.dialled_by == "us":
        found = tr("This device gets through to {name}", name=name)
    else:
        advice = tr(
            "Is the program running there, in the same network? If so, type the address of one device into the "
            "other, then the other way round. If neither works, try a hotspot of your own, or use a USB stick."
        )
        return Check(title=title, verdict="bad", found=tr("No link to {name}", name=name), advice=advice)
    return Check(
        title=title,
        verdict="good",
        found=found,
        advice=tr("One direction is enough: the trades travel both ways over it."),
    )
