"""What keeps the result provisional, in words."""

from msgspec import Struct

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.device import result
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.evaluation.findings import Finding
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.master.stray_question import stray_text
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.wording import finding_text, team_name, tr


class Doubt(Struct, frozen=True):
    """About a district or a device. Noting the key `waiver` decides to do without that device."""

    text: str
    district: Colour | None = None
    waiver: str = ""
    strays: str = ""
    """Names the bookings from another game that the leader has to decide about."""


def _odd_text(rules: Rules, finding: Finding, district: Colour) -> str:
    """Without points, since the children may be looking on."""
    if finding.code == "count_differs_from_site":
        return tr(
            "District {name}: the count is far from what the site noted.", name=team_name(rules, district)
        )
    return finding_text(finding, rules)


def doubts(station: Station) -> list[Doubt]:
    """Everything that could still change the result, in words."""
    found = []
    for count in result.count_doubts(station.desk):
        if count.finding:
            found.append(
                Doubt(_odd_text(station.desk.game.rules, count.finding, count.district), count.district)
            )
            continue
        name = team_name(station.desk.game.rules, count.district)
        text = {
            "unsaved": tr("District {name}: a count on this device is not saved.", name=name),
            "missing": tr("District {name} has no final count.", name=name),
            "disagree": tr("District {name} has two different counts. Choose the right one.", name=name),
        }[count.cause]
        found.append(Doubt(text, count.district))
    found += [Doubt(stray_text(station, one), strays=one.subject) for one in strays.undecided(station.desk)]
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
