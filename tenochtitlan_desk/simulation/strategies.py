"""How a district chooses the colours, and with them the kind, of its next building."""

from collections.abc import Mapping

from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    cheapest_floor,
    colour_count,
    points,
    rule_of_thumb,
)
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation.assumptions import Strategy

Stocks = Mapping[Colour, int]


def choose_colours(strategy: Strategy, rules: Rules, own: Colour, stocks: Stocks) -> tuple[Colour, ...]:
    if strategy == "palaces":
        return COLOURS
    return (_best_value(rules, stocks) if strategy == "value" else None) or _by_thumb(rules, own, stocks)


def _by_thumb(rules: Rules, own: Colour, stocks: Stocks) -> tuple[Colour, ...]:
    """The own colour and the fullest other gutters, leaving out empty ones where a house is still possible."""
    kind = rule_of_thumb(rules, {colour: rate(rules, stock) for colour, stock in stocks.items()})
    # Starting after the own colour spreads equal gutters evenly over the districts.
    others = sorted((COLOURS * 2)[COLOURS.index(own) + 1 :][:3], key=lambda colour: -stocks[colour])
    on_offer = max(1, sum(stocks[colour] > 0 for colour in others))
    return own, *others[: min(colour_count(kind) - 1, on_offer)]


def _best_value(rules: Rules, stocks: Stocks) -> tuple[Colour, ...] | None:
    """Most points per gold at today's rates. Own stones count at their rate too, as they could be sold."""
    offers = [
        (points(rules, Building(kind, rules.max_floors)) / floor[0], floor[1])
        for kind in KINDS
        if (floor := cheapest_floor(rules, kind, stocks))
    ]
    return max(offers)[1] if offers else None
