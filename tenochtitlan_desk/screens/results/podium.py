"""The result as the ceremony and the board reveal it, and what keeps it provisional."""

from msgspec import Struct

from tenochtitlan_desk.desk import count_drafts
from tenochtitlan_desk.device.network.network_state import Device
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.building import points
from tenochtitlan_desk.rules.events import FindingNoted
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.page import Swatch, swatch
from tenochtitlan_desk.screens.parts.building_view import BuildingView, building_view, points_text
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.wording import colour_name, tr, trn

_SKYLINE = 4


class _Place(Struct, frozen=True):
    district: Swatch
    rank: int
    points: str
    pallets: str
    skyline: list[BuildingView]


class Podium(Struct, frozen=True):
    """`places` has the best first, and None for each that is still hidden."""

    places: list[_Place | None]
    headline: str
    complete: bool
    provisional: bool


class Doubt(Struct, frozen=True):
    """About a district or a device. Noting the key `waiver` decides to do without that device."""

    text: str
    district: Colour | None = None
    waiver: str = ""


def ranking(state: GameState) -> list[tuple[int, Colour]]:
    """Rank and district, best first."""
    return sorted((standing.rank, district) for district, standing in state.standings.items())


def shown_count(state: GameState, revealed: int) -> int:
    """Districts that share a rank are revealed together."""
    ranks = [rank for rank, _ in ranking(state)]
    return sum(rank >= ranks[-revealed] for rank in ranks) if revealed else 0


def podium(station: Station) -> Podium:
    state = station.desk.game
    order, rules, standings = ranking(state), state.rules, state.standings
    hidden = len(order) - shown_count(state, state.board.revealed or 0)

    def place(rank: int, district: Colour) -> _Place:
        best = sorted(state.buildings(district), key=lambda building: -points(rules, building))[:_SKYLINE]
        return _Place(
            district=swatch(rules, district),
            rank=rank,
            points=points_text(standings[district].score),
            pallets=trn("{n} pallet", "{n} pallets", standings[district].pallets),
            skyline=[building_view(rules, building, rules.shade(district)) for building in best],
        )

    winners = [colour_name(rules, district) for rank, district in order if rank == 1]
    return Podium(
        places=[None if index < hidden else place(*entry) for index, entry in enumerate(order)],
        headline=tr("Ceremony")
        if hidden
        else trn("{names} wins!", "{names} win!", len(winners), names=" & ".join(winners)),
        complete=not hidden,
        provisional=bool(doubts(station)),
    )


def doubts(station: Station) -> list[Doubt]:
    """Everything that could still change the result."""
    state, unsaved = station.desk.game, count_drafts.unsaved_districts(station.desk)
    found = []
    for district in COLOURS:
        name, counts = colour_name(state.rules, district), state.city_counts(district)
        if district in unsaved:
            found.append(
                Doubt(tr("District {name}: a count on this device is not saved.", name=name), district)
            )
        elif not counts:
            found.append(Doubt(tr("District {name} has no final count.", name=name), district))
        elif any(
            count_drafts.counted_city(c.event.buildings) != count_drafts.shown(station.desk, district)
            for c in counts
        ):
            found.append(
                Doubt(
                    tr("District {name} has two different counts. Save the right one.", name=name), district
                )
            )
    noted = {record.event.key for record in state.records(FindingNoted)}
    for device in station.network.state.devices:
        # A device that comes back, or turns out to hold more, is asked about again.
        waiver = f"device_waived/{device.id}/{device.in_reach:d}{device.complete:d}"
        if waiver not in noted and (text := _device_doubt(station, device)):
            found.append(Doubt(text, waiver=waiver))
    return found


def _device_doubt(station: Station, device: Device) -> str:
    """Any device can take a final count. Only a board is assumed not to, unless it has said so."""
    state, name = station.desk.game, device_title(station, device.id)
    if device.in_reach and device.game and device.game not in state.game.members:
        return tr("{device} is in another game.", device=name)
    if device.age_s is not None and not device.complete:
        return tr("{device} has not sent everything.", device=name)
    if not device.in_reach and device.role != "board":
        return tr("No word from {device}.", device=name)
    return ""
