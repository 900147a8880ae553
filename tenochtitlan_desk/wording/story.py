"""The moments of a game in words, for the board and the report."""

from typing import TYPE_CHECKING

from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording.catalogue import tr
from tenochtitlan_desk.wording.terms import colour_name, gold_text, stones_text, team_name

if TYPE_CHECKING:
    from tenochtitlan_desk.rules.evaluation.story import Moment, Trading


def moment_text(rules: Rules, moment: "Moment") -> str:
    shared = "_shared" if moment.colour is None and moment.kind != "roofs" else ""
    fact = _sentence(f"moment.{moment.kind}{shared}", rules, moment)
    return fact if moment.at_ms is None else tr("Minute {n}: {fact}", n=moment.at_ms // MINUTE_MS, fact=fact)


def question_text(rules: Rules, moment: "Moment") -> str:
    return _sentence(f"question.{moment.kind}", rules, moment)


def trading_text(trading: "Trading", between: str = ", ") -> str:
    bought = tr(
        "bought {stones} for {gold}", stones=stones_text(trading.bought), gold=gold_text(trading.paid)
    )
    sold = tr("sold {stones} for {gold}", stones=stones_text(trading.sold), gold=gold_text(trading.earned))
    return f"{bought}{between}{sold}"


def _sentence(key: str, rules: Rules, moment: "Moment") -> str:
    colour = moment.colour
    return tr(
        key,
        colour=colour_name(rules, colour) if colour else "",
        district=team_name(rules, colour) if colour else "",
        number=moment.number,
        stones=stones_text(moment.number),
        amount=moment.amount,
    )
