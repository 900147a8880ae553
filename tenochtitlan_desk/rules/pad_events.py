"""The bodies of a pad's entries. An entry's kind is the name of its class, so no class is renamed."""

from msgspec import Struct


class PadOpened(Struct, frozen=True):
    """The first entry of its stream. A name may be empty; a player is an index into `names`."""

    game: str
    names: tuple[str, ...]


class PadCountSet(Struct, frozen=True):
    player: int
    key: str
    value: int


class PadTurnBegun(Struct, frozen=True):
    player: int


class PadCardPlaced(Struct, frozen=True):
    player: int
    connections: int
    workers: int
    highest: bool


class PadWorkerFell(Struct, frozen=True):
    player: int


class PadEnded(Struct, frozen=True):
    """By this player's collapse, or by his last card although the log still shows cards in his hand."""

    player: int
    collapsed: bool


class PadStepUndone(Struct, frozen=True):
    step: str


class PadLabelled(Struct, frozen=True):
    """The latest one holds. `names` replace those of `PadOpened`, if they are as many."""

    title: str
    names: tuple[str, ...]
    put_away: bool


Step = PadCountSet | PadTurnBegun | PadCardPlaced | PadWorkerFell | PadEnded
PadEvent = PadOpened | PadLabelled | PadStepUndone | Step
