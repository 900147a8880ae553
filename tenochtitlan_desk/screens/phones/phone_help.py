"""Whether phones get through to the master and, if none does, why that may be."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.diagnostics.phone_checks import firewall_text
from tenochtitlan_desk.device.phones.phones import NEWS_MS
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import explain, tr, trn

PATIENCE_MS = 60_000


class Status(Struct, frozen=True):
    text: str
    tone: Literal["plain", "good", "warning"] = "plain"


def status(app: App, waited_ms: int) -> Status:
    """`waited_ms` is how long the codes have been on the screen."""
    phones, now = app.phones, app.desk.world.steady_ms()
    near = sum(device.phone and device.in_reach for device in app.sync.state.devices)
    if not phones.is_open:
        return Status(tr("The way in for phones is closed."))
    if phones.trouble:
        return Status(explain(Refusal(phones.trouble)), "warning")
    if code := phones.turned_away:
        return Status(tr("A phone was turned away: {cause}", cause=explain(Refusal(code))), "warning")
    if near:
        return Status("✓ " + trn("{n} phone is connected.", "{n} phones are connected.", near), "good")
    if phones.called_ms is not None and now - phones.called_ms < NEWS_MS:
        return Status("✓ " + tr("A phone has got through."), "good")
    if not phones.got_through and (firewall := phones.firewall()) and firewall.stands_in_the_way:
        return Status(f"{firewall_text(firewall)} {tr('Tap Network check.')}", "warning")
    if phones.got_through:
        return Status(tr("No phone is connected at the moment."))
    if waited_ms < PATIENCE_MS:
        return Status(tr("Waiting for a phone. If Windows asks about the firewall, allow the access."))
    text = tr(
        "No phone has got through. The cause may be the firewall, the router, mobile data or the address. Tap Help."
    )
    return Status(text, "warning")


def joining_text() -> str:
    return tr(
        "On the phone: flight mode on, then Wi-Fi on and join. If Android asks, stay connected without internet. "
        "Scan this with the camera app."
    )
