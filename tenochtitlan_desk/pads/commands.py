"""Commands for the score pads. Each pad is written as a game of its own, so the yard game stays current."""

from collections.abc import Sequence

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.pads.fold import find_pad
from tenochtitlan_desk.pads.games import table_game
from tenochtitlan_desk.rules.pad_events import PadLabelled, PadOpened, PadStepUndone, Step
from tenochtitlan_desk.rules.refusal import Refusal


def open_pad(desk: Desk, game: str, names: Sequence[str]) -> str:
    """One name a player, which may be empty. Returns the pad's id."""
    players = table_game(game).players
    if len(names) not in players:
        raise Refusal("pad_players_out_of_range", least=players[0], most=players[-1])
    opened = PadOpened(game, tuple(" ".join(name.split()) for name in names))
    return desk.write(opened, game=desk.world.new_id()).game


def label_pad(desk: Desk, pad: str, title: str, names: Sequence[str], *, put_away: bool) -> None:
    """A pad that is put away keeps all its entries, and can be brought back."""
    tidy = [" ".join(text.split()) for text in (title, *names)]
    desk.write(PadLabelled(tidy[0], tuple(tidy[1:]), put_away), game=find_pad(desk.history, pad).id)


def book_step(desk: Desk, pad: str, step: Step) -> None:
    find_pad(desk.history, pad).check(step)
    desk.write(step, game=pad)


def undo_step(desk: Desk, pad: str) -> Step:
    """Takes back the latest step that counts, whichever device wrote it, and returns it."""
    steps = find_pad(desk.history, pad).steps
    if not steps:
        raise Refusal("pad_nothing_to_undo")
    desk.write(PadStepUndone(steps[-1].id), game=pad)
    return steps[-1].event
