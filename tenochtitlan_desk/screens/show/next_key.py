"""The leader's one key: what it does next, in words."""

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.show.podium import ranking
from tenochtitlan_desk.wording import tr


def next_text(desk: Desk) -> str:
    """Empty while the game runs."""
    state, act = desk.game, show.act_of(desk)
    if show.ceremony_is_next(desk):
        return tr("Begin the ceremony")
    if act == "market":
        return "" if desk.clock.reading() else tr("Explain the game")
    if act != "podium":
        return tr("End the look back") if show.is_last_step(desk) else tr("Next")
    shown = show.shown_count(state, state.board.revealed or 0)
    if shown == len(COLOURS):
        return tr("Look back at the game")
    if show.shown_count(state, shown + 1) == len(COLOURS):
        return tr("Reveal the winner")
    return tr("Reveal place {rank}", rank=ranking(state)[-shown - 1][0])
