"""What the cards share. On every card, words in quotation marks are those on the screens."""

from typing import NamedTuple

from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.ladder import Quote
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import (
    colour_name,
    post_name,
    prize_name,
    stones_text,
    team_name,
    tr,
    trn,
)


class Section(NamedTuple):
    heading: str
    steps: list[str]
    shown: Quote | list[Building] | None = None
    """Drawn below the steps: the fields of a trade, or buildings."""


def about(task: str) -> Section:
    """Every card begins with this, as its reader may have heard nothing of the game."""
    game = tr(
        "The children play in four groups, the districts. They run laps for stones of their colour, "
        "trade them at the exchanges, and each build a city."
    )
    return Section(tr("What it is about"), [f"{game} {task} " + tr("In a pause, everything waits.")])


def district_text(rules: Rules, district: Colour) -> str:
    """With the colour that it runs for, if it has a name of its own: "Kolibris (Grün)"."""
    team, colour = team_name(rules, district), colour_name(rules, district)
    return team if team == colour else f"{team} ({colour})"


def post_text(rules: Rules, post: Post) -> str:
    return (
        tr("Base {name}", name=district_text(rules, post.district))
        if post.district
        else post_name(rules, post)
    )


def bricks_text(rules: Rules, stones: int, colour: Colour) -> str:
    return tr("{stones} in {colour}", stones=stones_text(stones), colour=colour_name(rules, colour))


def signals(rules: Rules) -> list[str]:
    return [
        tr(
            "Conch horn (one blast), {n} min before the end: no more laps are paid. Trading and building go on.",
            n=rules.horn_minutes,
        ),
        tr(
            "Build stop (two blasts), {n} min before the end: no new floors. One that has a stone may be "
            "finished, and roofs set.",
            n=rules.build_stop_minutes,
        ),
        tr("The end (three blasts): nothing more is built."),
    ]


def short_of_gold() -> str:
    return tr("Short of gold or change: stay at your till, and send a child to the leader.")


def height_limit(rules: Rules) -> str:
    return trn("A building has only {n} floor.", "A building has at most {n} floors.", rules.max_floors)


def prizes(rules: Rules) -> str:
    """Empty if the game has no prize."""
    name, counts = prize_name(rules), ", ".join(str(count or "–") for count in rules.pallets)
    return name and tr("{prize} for first to fourth place: {counts}", prize=name, counts=counts)
