"""Whether a final count is believable. A count that is not keeps the result provisional until it is settled."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.building import Building, floor_stones, points
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules

FAR_PERCENT = 20
"""A count is far from the site's record beyond this share of the greater, and beyond one palace floor."""

CountedCity = Counter[Building]


class OddCount(Struct, frozen=True):
    """`count` is the id of the entry, so a new count is judged anew."""

    cause: Literal["far_from_site", "same_as_other", "too_many_stones"]
    district: Colour
    count: str
    facts: dict[str, object]


def counted_city(buildings: Iterable[Building]) -> CountedCity:
    """As a count sees them: by kind, finished floors and roof."""
    return Counter(Building(b.kind, b.floors, b.roof) for b in buildings if b.floors)


def city_points(rules: Rules, city: CountedCity) -> int:
    return sum(points(rules, building) * number for building, number in city.items())


def odd_counts(state: GameState) -> Iterator[OddCount]:
    latest = {d: counts[-1].id for d in COLOURS if (counts := state.city_counts(d))}
    cities = {district: counted_city(state.buildings(district)) for district in latest}
    if state.site.plots:
        yield from _against_site(state, latest, cities)
    else:
        for district, city in cities.items():
            if city and list(cities.values()).count(city) > 1:
                yield OddCount(cause="same_as_other", district=district, count=latest[district], facts={})
    rules = state.rules
    stones = {d: sum(floor_stones(rules, b.kind) * b.floors for b in c.elements()) for d, c in cities.items()}
    there = len(COLOURS) * (rules.start_stock + rules.start_stones + rules.most_rows * rules.row_stones)
    if (built := sum(stones.values())) > there:
        largest = max(stones, key=stones.__getitem__)
        yield OddCount(
            cause="too_many_stones",
            district=largest,
            count=latest[largest],
            facts={"built": built, "there": there},
        )


def _against_site(
    state: GameState, latest: dict[Colour, str], cities: dict[Colour, CountedCity]
) -> Iterator[OddCount]:
    """Two swapped cities can be close in points, so a count that is another district's record is far too."""
    recorded = {d: counted_city(plot.building for plot in state.site.city(d)) for d in COLOURS}
    for district, city in cities.items():
        counted, site = city_points(state.rules, city), city_points(state.rules, recorded[district])
        allowed = max(state.rules.palace_points, max(counted, site) * FAR_PERCENT // 100)
        if abs(counted - site) > allowed or (
            city and city != recorded[district] and city in recorded.values()
        ):
            yield OddCount(
                cause="far_from_site",
                district=district,
                count=latest[district],
                facts={"counted": counted, "site": site},
            )
