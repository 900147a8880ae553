"""The words of the game, and sentences for refusals and findings."""

import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tenochtitlan_desk.rules.building import Building, Kind
from tenochtitlan_desk.rules.fold.building_site import LateWork
from tenochtitlan_desk.rules.ladder import Lines, Side
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Pricing, Rules
from tenochtitlan_desk.wording.catalogue import lookup, tr, trn

if TYPE_CHECKING:
    from tenochtitlan_desk.rules.attention import Finding
    from tenochtitlan_desk.rules.fold.game_index import Game


def colour_name(rules: Rules | None, colour: Colour) -> str:
    """On one line, whatever a stored game holds."""
    return " ".join(rules.names.get(colour, "").split() if rules else ()) or lookup(f"colour.{colour}")


def team_name(rules: Rules | None, colour: Colour) -> str:
    """What the district that runs for these bricks is called. Without a name of its own, as its bricks."""
    return (rules.teams.get(colour) if rules else None) or colour_name(rules, colour)


def kind_name(kind: Kind) -> str:
    return lookup(f"kind.{kind}")


def side_name(side: Side) -> str:
    return tr("Purchase") if side == "buy" else tr("Sale")


def pricing_name(pricing: Pricing) -> str:
    return lookup(f"pricing.{pricing}")


def setting_name(key: str) -> str:
    return lookup(f"setting.{key}")


def game_name(game: "Game", *beside: "Game") -> str:
    """One without a name, or with that of another `beside` it, is told apart by its day and time."""
    when = created_text(game)
    if game.name and any(other.name == game.name and other.id != game.id for other in beside):
        return f"{game.name} {when}"
    return game.name or (
        tr("Practice game of {when}", when=when) if game.practice else tr("Game of {when}", when=when)
    )


def created_text(game: "Game") -> str:
    """By the clock of the device that created the game."""
    at = time.localtime(game.created_ms // 1000 % 2**34)
    return tr(
        "{year}-{month:02}-{day:02} {time}",
        year=at.tm_year,
        month=at.tm_mon,
        day=at.tm_mday,
        time=time.strftime("%H:%M", at),
    )


def stones_text(stones: int) -> str:
    return trn("{n} stone", "{n} stones", stones)


def gold_text(gold: int) -> str:
    return tr("{n} gold", n=gold)


def lines_text(lines: Lines) -> str:
    return " + ".join(f"{stones}×{price}" for price, stones in lines)


def clock_text(millis: int) -> str:
    return "{}:{:02}".format(*divmod(max(millis, 0) // 1000, 60))


def explain(refusal: Refusal, rules: Rules | None = None) -> str:
    return _sentence(f"refusal.{refusal.code}", refusal.facts, rules)


def finding_text(finding: "Finding", rules: Rules) -> str:
    facts = finding.facts
    if isinstance(building := facts.get("building"), LateWork):
        work = {
            "founding": tr("whole building"),
            "floor": tr("floor {n}", n=building.floor),
            "roof": tr("its roof"),
        }
        facts = {**facts, "building": f"{_building_name(rules, building.building)}, {work[building.work]}"}
    elif isinstance(building, Building):
        facts = {**facts, "building": _building_name(rules, building)}
    text = _sentence(f"finding.{finding.code}", facts, rules)
    if not finding.others:
        return text
    if all(other.facts == finding.facts for other in finding.others):
        return f"{text} ({len(finding.others) + 1} ×)"
    return f"{text} {tr('(and {n} more like it)', n=len(finding.others))}"


def _building_name(rules: Rules, building: Building) -> str:
    return f"{kind_name(building.kind)} ({', '.join(colour_name(rules, one) for one in building.colours)})"


def finding_remedy(finding: "Finding", rules: Rules) -> str:
    return _sentence(f"remedy.{finding.code}", finding.facts, rules)


def _sentence(key: str, facts: Mapping[str, object], rules: Rules | None) -> str:
    """The facts `colour`, `district` and `other` are given by name."""
    named = {
        fact: name(rules, colour)
        for fact, name in (("colour", colour_name), ("district", team_name), ("other", team_name))
        for colour in COLOURS
        if facts.get(fact) == colour
    }
    return tr(key, **{**facts, **named})
