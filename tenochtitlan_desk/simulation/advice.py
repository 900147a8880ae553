"""Says in plain words what spoils a game, and which setting to change."""

from collections.abc import Iterator

from msgspec import Struct

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.summary import Summary
from tenochtitlan_desk.wording import tr

MOST_EMPTY = 0.10
MOST_OVERFLOW = 0.10
MOST_IDLE = 0.15
MOST_TIES = 0.40
LONGEST_WAIT_SECONDS = 90
FEWEST_BUILDINGS = 3


class Advice(Struct, frozen=True):
    code: str
    text: str


def advise(rules: Rules, result: Summary) -> list[Advice]:
    """The gravest first."""
    return [Advice(code, text) for code, text in _faults(rules, result)]


def _faults(rules: Rules, result: Summary) -> Iterator[tuple[str, str]]:
    if result.buildings_per_district < FEWEST_BUILDINGS:
        yield (
            "little_built",
            tr(
                "A district finishes fewer than {n} buildings. Play longer, shorten the lap or pay more "
                "stones for a row.",
                n=FEWEST_BUILDINGS,
            ),
        )
    if result.idle_share > MOST_IDLE:
        yield (
            "boys_idle",
            tr(
                "Children stand about for {percent} % of the time because no slip is free. Hand out more slips.",
                percent=round(result.idle_share * 100),
            ),
        )
    if result.long_wait_seconds > LONGEST_WAIT_SECONDS:
        yield (
            "long_queues",
            tr(
                "One child in twenty queues for more than {seconds} s. Put two helpers at each stand, or "
                "lengthen the lap.",
                seconds=result.long_wait_seconds,
            ),
        )
    if result.empty_share > MOST_EMPTY:
        yield (
            "gutters_empty",
            tr(
                "A gutter is empty {percent} % of the time. Hand out less gold, or start with more stones.",
                percent=round(result.empty_share * 100),
            ),
        )
    if result.overflow_share > MOST_OVERFLOW:
        yield (
            "gutters_overflow",
            tr(
                "A gutter overflows {percent} % of the time, so its stones are worth almost nothing. Pay fewer "
                "stones or more gold for a row.",
                percent=round(result.overflow_share * 100),
            ),
        )
    if result.till_float > rules.till_float:
        yield (
            "float_too_small",
            tr(
                "A till can run out of gold. Give each till {needed} gold instead of {given}.",
                needed=result.till_float,
                given=rules.till_float,
            ),
        )
    if result.tie_share > MOST_TIES:
        yield (
            "many_ties",
            tr(
                "{percent} % of games end with a tie. Play longer, or agree on a tie-break beforehand.",
                percent=round(result.tie_share * 100),
            ),
        )
