"""What the cards share. On every card, words in quotation marks are those on the screens."""

from typing import NamedTuple

from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import clock_text, prize_name, tr, trn


class Section(NamedTuple):
    heading: str
    steps: list[str]


def signals(rules: Rules) -> list[str]:
    return [
        tr("{time} left, conch horn: no more rows are paid.", time=time_left(rules.horn_minutes)),
        tr(
            "{time} left, build stop: no new floors. Begun floors and roofs may be finished.",
            time=time_left(rules.build_stop_minutes),
        ),
        tr("0:00, the end after {minutes} minutes: everything stops.", minutes=rules.minutes),
    ]


def time_left(minutes: int) -> str:
    return clock_text(minutes * MINUTE_MS)


def height_limit(rules: Rules) -> str:
    return trn("A building has only {n} floor.", "A building has at most {n} floors.", rules.max_floors)


def prizes(rules: Rules) -> str:
    """Empty if the game has no prize."""
    name, counts = prize_name(rules), ", ".join(map(str, rules.pallets))
    return name and tr("{prize} for first to fourth place: {counts}", prize=name, counts=counts)
