"""Says in plain words what spoils a game, why, and which setting to change."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.building import KINDS, colour_count, floor_stones, roof_price
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.players.worth import bare_return, roof_points, scores
from tenochtitlan_desk.simulation.summary import Summary
from tenochtitlan_desk.wording import tr

MOST_EMPTY = 0.10
MOST_OVERFLOW = 0.10
MOST_IDLE = 0.15
MOST_TIES = 0.25
FEWEST_ROOFS = 1 / 3
LONGEST_WAIT_SECONDS = 90
FEWEST_BUILDINGS = 3

_THIN_BUILDINGS = 6
"""Stones for fewer full palaces than this leave so few possible scores that districts meet on one."""
_SLIPS_USED_UP = 0.9
_CLEAR_GAIN = 1.25
"""A roof that beats further floors by less than this is left off by many."""

Fault = Literal[
    "little_built",
    "roofs_too_dear",
    "boys_idle",
    "long_queues",
    "gutters_empty",
    "gutters_overflow",
    "float_too_small",
    "many_ties",
]


class Advice(Struct, frozen=True):
    code: Fault
    cause: str
    """A word for programs; docs/simulator.md lists them."""
    text: str


def advise(rules: Rules, *results: Summary) -> list[Advice]:
    """The gravest first. Each fault is explained once, by the first of the results that has it."""
    found = {code: result for result in reversed(results) for code in faults(rules, result)}
    return [Advice(code, *explain(rules, found[code])) for code, explain in _EXPLAIN.items() if code in found]


def faults(rules: Rules, result: Summary, strictness: float = 1) -> Iterator[Fault]:
    """With a `strictness` above 1 the limits are that much tighter, and below 1 that much wider."""
    if result.buildings_per_district < FEWEST_BUILDINGS * strictness:
        yield "little_built"
    if (
        result.buildings_per_district
        and result.roof_share < FEWEST_ROOFS * strictness
        and _dear(rules, result)
    ):
        yield "roofs_too_dear"
    if result.idle_share * strictness > MOST_IDLE:
        yield "boys_idle"
    if result.long_wait_seconds * strictness > LONGEST_WAIT_SECONDS:
        yield "long_queues"
    if result.empty_share * strictness > MOST_EMPTY:
        yield "gutters_empty"
    if result.overflow_share * strictness > MOST_OVERFLOW:
        yield "gutters_overflow"
    if result.usual_till_float > rules.till_float:
        yield "float_too_small"
    if result.first_tie_share * strictness > MOST_TIES:
        yield "many_ties"


def _dear(rules: Rules, result: Summary) -> bool:
    """Whether price keeps roofs off the commonest building, and not habit, haste or a glut of stones."""
    kind = max(KINDS, key=result.building_mix.__getitem__)
    usual_rate = max(result.rates[len(result.rates) // 2][1], rate(rules, rules.start_stock))
    floors_bring = bare_return(rules, [usual_rate] * colour_count(kind)) * roof_price(rules, kind)
    return roof_points(rules, kind, rules.max_floors) < floors_bring * _CLEAR_GAIN


def _percent(share: float) -> int:
    return round(share * 100)


def _thin(rules: Rules, result: Summary, buildings: int) -> tuple[str, str] | None:
    """The cause and its remedy, if there is nothing worth building, or too few stones for so many palaces."""
    if not any(scores(rules, kind) for kind in KINDS):
        return "no_points", tr("No building scores a point. Give buildings points.")
    if result.stones_run >= buildings * floor_stones(rules, "palace") * rules.max_floors:
        return None
    stones = round(result.stones_run)
    if result.slips_used_share > _SLIPS_USED_UP:
        return "slips_used_up", tr(
            "The slips run out after {stones} stones. Hand out more slips.", stones=stones
        )
    return "thin_game", tr(
        "The game is thin: a district runs for only {stones} stones. Pay more stones for a row, make floors "
        "smaller or play longer.",
        stones=stones,
    )


def _little_built(rules: Rules, result: Summary) -> tuple[str, str]:
    cause, why = _thin(rules, result, FEWEST_BUILDINGS + 1) or (
        "stones_unused",
        tr(
            "There are stones enough, but trading and building take too long. Shorten the ways or play longer."
        ),
    )
    return cause, f"{tr('A district finishes fewer than {n} buildings.', n=FEWEST_BUILDINGS)} {why}"


def _roofs_too_dear(rules: Rules, result: Summary) -> tuple[str, str]:
    what = tr("Only {percent} % of buildings get a roof.", percent=_percent(result.roof_share))
    if not any(roof_points(rules, kind, 1) for kind in KINDS):
        return "no_roof_points", f"{what} {tr('A roof costs gold and brings no points. Give roofs a bonus.')}"
    why = tr("Roofs are too dear for their points. Make roof stones cheaper or raise the roof bonus.")
    return "roof_price", f"{what} {why}"


def _idle(rules: Rules, result: Summary) -> tuple[str, str]:
    what = tr("The children stand about for {percent} % of the time.", percent=_percent(result.idle_share))
    if result.slips_used_share > _SLIPS_USED_UP:
        return "slips_used_up", f"{what} {tr('The slips are full before the horn. Hand out more slips.')}"
    return "no_slip_free", f"{what} {tr('There are more runners than slips. Hand out more slips.')}"


def _long_queues(rules: Rules, result: Summary) -> tuple[str, str]:
    remedies = [tr("One child in twenty queues for more than {seconds} s.", seconds=result.long_wait_seconds)]
    if any(len(post.gutters) > 1 for post in posts(rules)):
        remedies.append(tr("Give each gutter a helper of its own."))
    if any(post.gutters and post.device == "paper" and post.people == 1 for post in posts(rules)):
        remedies.append(tr("Paper is slow: a phone or a second helper speeds an exchange up."))
    return "stands_busy", " ".join(
        [*remedies, tr("A longer lap or fewer stones for a row shorten the queue.")]
    )


def _gutters_empty(rules: Rules, result: Summary) -> tuple[str, str]:
    what = tr("A gutter is empty {percent} % of the time.", percent=_percent(result.empty_share))
    if "roofs_too_dear" in faults(rules, result):
        return "roof_price", f"{what} {tr('Gold that is not spent on roofs buys up the stones.')}"
    return "much_gold", f"{what} {tr('Hand out less gold, or start with more stones.')}"


def _gutters_overflow(rules: Rules, result: Summary) -> tuple[str, str]:
    what = tr(
        "A gutter overflows {percent} % of the time, so its stones are worth almost nothing.",
        percent=_percent(result.overflow_share),
    )
    if "long_queues" in faults(rules, result):
        why = tr(
            "More stones come in than the districts can trade and build with. Pay fewer stones for a row."
        )
        return "stands_busy", f"{what} {why}"
    return "little_gold", f"{what} {tr('Pay fewer stones or more gold for a row.')}"


def _float_too_small(rules: Rules, result: Summary) -> tuple[str, str]:
    return "till_float", tr(
        "A till can run out of gold. Give each till {needed} gold instead of {given}.",
        needed=result.till_float,
        given=rules.till_float,
    )


def _many_ties(rules: Rules, result: Summary) -> tuple[str, str]:
    what = tr(
        "{percent} % of games end with a tie for first place.", percent=_percent(result.first_tie_share)
    )
    cause, why = _thin(rules, result, _THIN_BUILDINGS) or (
        "even_scores",
        tr("The districts build much the same. Agree on a tie-break beforehand."),
    )
    return cause, f"{what} {why}"


_EXPLAIN = {
    "little_built": _little_built,
    "roofs_too_dear": _roofs_too_dear,
    "boys_idle": _idle,
    "long_queues": _long_queues,
    "gutters_empty": _gutters_empty,
    "gutters_overflow": _gutters_overflow,
    "float_too_small": _float_too_small,
    "many_ties": _many_ties,
}
