"""The stage of a game. It follows from the journal alone, so a restart and a new master find the same."""

from typing import Literal

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.record import by_order
from tenochtitlan_desk.rules.settings import COLOURS

Stage = Literal["before", "explaining", "playing", "counting", "after"]


def stage_of(desk: Desk) -> Stage:
    """A game without the clock is played from when a stock moves until its first final count."""
    state, revealed = desk.game, desk.game.board.revealed
    if revealed is not None:
        return "after" if show.shown_count(state, revealed) == len(COLOURS) else "counting"
    if show.ceremony_is_next(desk):
        return "counting"
    if show.act_of(desk) == "slides":
        return "explaining"
    traded = any(g.trade_count or _has_moved(g, state.rules.start_stock) for g in state.gutters.values())
    return "playing" if traded or desk.phase > Phase.BEFORE else "before"


def _has_moved(gutter: Gutter, start_stock: int) -> bool:
    """The first call is the count before the game, and one of the starting stock may correct it."""
    called = [call.event.stock for call in sorted(gutter.all_calls, key=by_order)]
    return any(stock not in (called[0], start_stock) for stock in called)
