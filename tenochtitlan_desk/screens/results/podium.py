"""The result as the ceremony and the board reveal it, and what keeps it provisional."""

from msgspec import Struct

from tenochtitlan_desk.device import result
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.building import points
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.parts.building_view import BuildingView, building_view, points_text
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.wording import finding_text, team_name, tr, trn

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
            district=team_swatch(rules, district),
            rank=rank,
            points=points_text(standings[district].score),
            pallets=trn("{n} pallet", "{n} pallets", standings[district].pallets),
            skyline=[building_view(rules, building, rules.shade(district)) for building in best],
        )

    winners = [team_name(rules, district) for rank, district in order if rank == 1]
    return Podium(
        places=[None if index < hidden else place(*entry) for index, entry in enumerate(order)],
        headline=tr("Ceremony")
        if hidden
        else trn("{names} wins!", "{names} win!", len(winners), names=" & ".join(winners)),
        complete=not hidden,
        provisional=not result.is_final(station),
    )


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
            "disagree": tr("District {name} has two different counts. Save the right one.", name=name),
        }[count.cause]
        found.append(Doubt(text, count.district))
    for doubt in result.device_doubts(station):
        name = device_title(station, doubt.device)
        text = {
            "elsewhere": tr("{device} is in another game.", device=name),
            "incomplete": tr("{device} has not sent everything.", device=name),
            "silent": tr("No word from {device}.", device=name),
        }[doubt.cause]
        found.append(Doubt(text, waiver=doubt.waiver))
    return found
