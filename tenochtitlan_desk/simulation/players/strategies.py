"""How a district chooses the colours, and with them the kind, of its next building."""

from collections.abc import Callable, Mapping, Sequence

from tenochtitlan_desk.rules.building import KINDS, colour_count, rule_of_thumb
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.simulation.assumptions import Strategy
from tenochtitlan_desk.simulation.players.worth import best_return, scores

Stocks = Mapping[Colour, int]


def choose_colours(
    strategy: Strategy, rules: Rules, own: Colour, stocks: Stocks, judge: Callable[[float], float] = float
) -> tuple[Colour, ...]:
    """Among equals the order of `stocks` decides. `judge` gives a figure as the children estimate it."""
    if strategy == "palaces":
        return tuple(stocks)
    if strategy == "thumb" and scores(rules, KINDS[len(named := _by_thumb(rules, own, stocks)) - 2]):
        return named
    return _best_value(rules, own, stocks, judge)


def _by_thumb(rules: Rules, own: Colour, stocks: Stocks) -> tuple[Colour, ...]:
    """The own colour and the fullest other gutters, leaving out empty ones where a house is still possible."""
    kind = rule_of_thumb(rules, {colour: rate(rules, stock) for colour, stock in stocks.items()})
    others = sorted((colour for colour in stocks if colour != own), key=lambda colour: -stocks[colour])
    on_offer = max(1, sum(stocks[colour] > 0 for colour in others))
    return own, *others[: min(colour_count(kind) - 1, on_offer)]


def _best_value(
    rules: Rules, own: Colour, stocks: Stocks, judge: Callable[[float], float]
) -> tuple[Colour, ...]:
    """Most points per gold at today's rates. Own stones count at their rate too, as they could be sold."""
    rates = {colour: rate(rules, stock) for colour, stock in stocks.items()}
    sold_out = {colour for colour, stock in stocks.items() if stock < rules.layers and colour != own}
    cheapest = sorted(stocks, key=lambda colour: (colour in sold_out, judge(rates[colour])))

    def merit(colours: Sequence[Colour]) -> tuple[bool, int, float]:
        gain = best_return(rules, [rates[colour] for colour in colours])
        return gain > 0, -len(sold_out.intersection(colours)), judge(gain)

    return max((tuple(cheapest[: colour_count(kind)]) for kind in KINDS), key=merit)
