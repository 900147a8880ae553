"""Changing the plan of the current game. The game stays the same, so stations keep their places and their counts."""

from msgspec.structs import asdict

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import LONGEST_NAME
from tenochtitlan_desk.rules.events import PlanChanged
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules, checked_rules


def change_plan(desk: Desk, name: str, rules: Rules, *, printed: Rules | None = None) -> None:
    """With `printed` it is the day's roll call. Any other change leaves the roll to be called again."""
    game = desk.game.game
    if desk.game.has_begun:
        raise Refusal("plan_is_played")
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    if (name.strip(), rules, printed or game.printed) != (game.name, game.rules, game.printed):
        desk.write(PlanChanged(name.strip(), checked_rules(asdict(rules)), printed))
