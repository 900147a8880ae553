"""The stage of a game. It follows from the journal alone, so a restart and a new master find the same."""

from typing import Literal

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import COLOURS

Stage = Literal["before", "explaining", "playing", "counting", "after"]


def stage_of(desk: Desk) -> Stage:
    state, revealed = desk.game, desk.game.board.revealed
    if revealed is not None:
        return "after" if show.shown_count(state, revealed) == len(COLOURS) else "counting"
    if show.ceremony_is_next(desk):
        return "counting"
    if show.act_of(desk) == "slides":
        return "explaining"
    return "playing" if state.has_begun else "before"
