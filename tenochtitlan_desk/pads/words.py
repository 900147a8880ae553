"""The words of the table games. A game's own texts are filed under `pad.<game>`."""

from tenochtitlan_desk.pads.fold import Pad
from tenochtitlan_desk.pads.game import TableGame
from tenochtitlan_desk.pads.log import card_counts
from tenochtitlan_desk.rules import pad_events as ev
from tenochtitlan_desk.wording.catalogue import lookup, tr, trn
from tenochtitlan_desk.wording.terms import explain


def table_game_name(game: TableGame) -> str:
    return lookup(f"pad.{game.key}")


def crib(game: TableGame) -> list[tuple[str, str]]:
    """In the catalogue, one `topic: facts` a line."""
    lines = (line.partition(": ") for line in lookup(f"pad.{game.key}.crib").splitlines())
    return [(topic, facts) for topic, _, facts in lines]


def row_words(game: TableGame, key: str) -> tuple[str, str]:
    """A row's name and its rule: two lines in the catalogue."""
    name, _, rule = lookup(f"pad.{game.key}.{key}").partition("\n")
    return name, rule


def player_name(pad: Pad, player: int) -> str:
    return pad.names[player] or tr("Player {n}", n=player + 1)


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def score_text(points: int) -> str:
    return trn("{points} point", "{points} points", abs(points), points=number_text(points))


def step_text(pad: Pad, step: ev.Step) -> str:
    name = player_name(pad, step.player)
    if isinstance(step, ev.PadCountSet):
        value = number_text(step.value)
        if pad.game.counts[step.key].kind == "flag":
            value = tr("yes") if step.value else tr("no")
        return f"{name}: {row_words(pad.game, step.key)[0]} – {value}"
    if isinstance(step, ev.PadCardPlaced):
        return tr("{name}: card {sum}", name=name, sum=card_text(pad.game, step))
    if isinstance(step, ev.PadWorkerFell):
        return tr("{name}: a worker fell", name=name)
    if isinstance(step, ev.PadTurnBegun):
        return tr("{name} is next", name=name)
    return tr("{name}: collapse", name=name) if step.collapsed else tr("{name}: last card", name=name)


def card_text(game: TableGame, card: ev.PadCardPlaced) -> str:
    added = f"{card.connections} + {card.workers}"
    return f"{f'({added}) × 2' if card.highest else added} = {game.total(card_counts(card))}"


def pad_warning(pad: Pad) -> str:
    """What entries from several devices have done to a pad."""
    if objection := pad.game.objection(pad.table):
        return explain(objection)
    if pad.set_aside:
        return trn(
            "{n} entry does not fit this pad and does not count.",
            "{n} entries do not fit this pad and do not count.",
            pad.set_aside,
        )
    return ""
