"""Houses, villas and palaces: what they take, what they score, and which step may come next."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.ladder import price_lines, total_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour, Rules

Kind = Literal["house", "villa", "palace"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Building(Struct, frozen=True, omit_defaults=True):
    """`floors` counts finished floors. A final count knows neither colours nor begun floors."""

    kind: Kind
    floors: Annotated[int, Meta(ge=0, le=100)]
    roof: bool = False
    begun: bool = False
    colours: tuple[Colour, ...] = ()


def colour_count(kind: Kind) -> int:
    return KINDS.index(kind) + 2


def kind_of(colours: tuple[Colour, ...]) -> Kind | None:
    """The number of colours makes the kind. None if they make no building."""
    return KINDS[len(colours) - 2] if len(set(colours)) == len(colours) >= 2 else None


def floor_stones(rules: Rules, kind: Kind) -> int:
    return colour_count(kind) * rules.layers


def roof_stones(rules: Rules, kind: Kind) -> int:
    return (rules.house_roof_stones, rules.villa_roof_stones, rules.palace_roof_stones)[KINDS.index(kind)]


def roof_price(rules: Rules, kind: Kind) -> int:
    return roof_stones(rules, kind) * rules.roof_stone_price


def points(rules: Rules, building: Building) -> int:
    if not building.floors:
        return 0
    index = KINDS.index(building.kind)
    factor = (rules.house_points, rules.villa_points, rules.palace_points)[index]
    bonus = (rules.house_roof_bonus, rules.villa_roof_bonus, rules.palace_roof_bonus)[index]
    return (2 * building.floors - 1) * factor + (building.floors * bonus if building.roof else 0)


def check_counted(rules: Rules, building: Building) -> None:
    """Refuses a building that cannot stand on a base plate."""
    if not 0 <= building.floors <= rules.max_floors:
        raise Refusal("too_many_floors", most=rules.max_floors)
    if building.roof and not building.floors:
        raise Refusal("roof_needs_floor")


def found(colours: tuple[Colour, ...]) -> Building:
    """A new building with its first floor begun."""
    if (kind := kind_of(colours)) is None:
        raise Refusal("too_few_colours")
    return Building(kind, 0, begun=True, colours=colours)


def begin_floor(rules: Rules, building: Building) -> Building:
    _check_open(building)
    if building.floors >= rules.max_floors:
        raise Refusal("too_many_floors", most=rules.max_floors)
    return replace(building, begun=True)


def finish_floor(building: Building) -> Building:
    if not building.begun:
        raise Refusal("no_floor_begun")
    return replace(building, floors=building.floors + 1, begun=False)


def set_roof(building: Building) -> Building:
    if not building.floors:
        raise Refusal("roof_needs_floor")
    _check_open(building)
    return replace(building, roof=True)


def _check_open(building: Building) -> None:
    if building.roof:
        raise Refusal("building_closed")
    if building.begun:
        raise Refusal("floor_unfinished")


def rule_of_thumb(rules: Rules, rates: Mapping[Colour, int]) -> Kind:
    cheapest, second, *_, dearest = sorted(rates.values())
    if dearest * 100 <= cheapest * (100 + rules.palace_spread):
        return "palace"
    return "house" if second * 100 > cheapest * (100 + rules.house_spread) else "villa"


def cheapest_floor(
    rules: Rules, kind: Kind, stocks: Mapping[Colour, int], floors: int = 1
) -> tuple[int, tuple[Colour, ...]] | None:
    """The gold and colours of the cheapest floors if every stone is bought; None if the gutters lack them."""
    offers = sorted(
        (total_of(price_lines(rules, "buy", stock, floors * rules.layers)), colour)
        for colour, stock in stocks.items()
        if stock >= floors * rules.layers
    )[: colour_count(kind)]
    if len(offers) < colour_count(kind):
        return None
    return sum(gold for gold, _ in offers), tuple(colour for _, colour in offers)
