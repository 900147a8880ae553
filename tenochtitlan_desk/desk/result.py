"""The leader's decisions about the result. `rules/result.py` says what they mean."""

from collections.abc import Mapping, Sequence

from tenochtitlan_desk.desk import counts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import take_master
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.result import City, city_of, counted_city, different_counts, tie_break_for
from tenochtitlan_desk.rules.settings import COLOURS, Colour


def declare(desk: Desk) -> None:
    """From the final counts, for the first time or anew."""
    cities = {}
    for district in COLOURS:
        counts = different_counts(desk.game, district)
        if not counts:
            raise Refusal("district_uncounted", district=district)
        if len(counts) > 1:
            raise Refusal("district_counted_twice", district=district)
        cities[district] = city_of(counts[0])
    _declare(desk, cities)


def choose_city(desk: Desk, district: Colour, city: City) -> None:
    """It replaces every count of the district. A declared result that had another city is declared anew with it."""
    counts.count_city(desk, district, list(city.elements()))
    if desk.game.result.declared and city != _scoring_cities(desk)[district]:
        _declare(desk, {**_scoring_cities(desk), district: city})


def set_site_aside(desk: Desk) -> None:
    desk.write(ev.SiteSetAside())


def break_tie(desk: Desk, order: Sequence[Colour]) -> None:
    """Among equal scores the districts in `order` come first, in that order. An empty order shares ties."""
    desk.write(ev.TieBroken(tuple(order), desk.game.scores))
    if desk.game.result.declared:
        _declare(desk, _scoring_cities(desk))


def _scoring_cities(desk: Desk) -> dict[Colour, City]:
    return {district: counted_city(desk.game.buildings(district)) for district in COLOURS}


def _declare(desk: Desk, cities: Mapping[Colour, City]) -> None:
    if desk.game.has_led(desk.device):
        take_master(desk)  # Or a former master's word would yield to its successor's.
    tie_break = tie_break_for(desk.game, {district: city.elements() for district, city in cities.items()})
    desk.write(ev.ResultDeclared({d: tuple(city.items()) for d, city in cities.items()}, tie_break))
