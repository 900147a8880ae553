"""What keeps the result provisional, in words."""

from msgspec import Struct

from tenochtitlan_desk.device import result
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.wording import finding_text, team_name, tr


class Doubt(Struct, frozen=True):
    """About a district or a device. Noting the key `waiver` decides to do without that device."""

    text: str
    district: Colour | None = None
    waiver: str = ""


def doubts(station: Station) -> list[Doubt]:
    """Everything that could still change the result, in words."""
    found = []
    for count in result.count_doubts(station.desk):
        if count.finding:
            found.append(Doubt(finding_text(count.finding, station.desk.game.rules), count.district))
            continue
        name = team_name(station.desk.game.rules, count.district)
        text = {
            "unsaved": tr("District {name}: a count on this device is not saved.", name=name),
            "missing": tr("District {name} has no final count.", name=name),
            "disagree": tr("District {name} has two different counts. Choose the right one.", name=name),
        }[count.cause]
        found.append(Doubt(text, count.district))
    for doubt in result.device_doubts(station):
        name = device_title(station, doubt.device)
        text = {
            "elsewhere": tr("{device} is in another game.", device=name),
            "incomplete": tr("{device} has not sent everything.", device=name),
            "unsaved": tr("{device} holds a final count that is not saved.", device=name),
            "silent": tr("No word from {device}.", device=name),
        }[doubt.cause]
        found.append(Doubt(text, waiver=doubt.waiver))
    return found
