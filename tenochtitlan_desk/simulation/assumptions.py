"""What the simulation assumes about children and yard. None of it is a rule, and every default is a guess."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules

Strategy = Literal["thumb", "value", "palaces"]
RoofHabit = Literal["at_once", "after_horn", "after_stop"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
ROOF_HABITS: tuple[RoofHabit, ...] = get_args(RoofHabit)

_METRES_A_SECOND = 2
_SECONDS_AT_THE_BASES = 30

_Seconds = Annotated[float, Meta(ge=0, le=600)]
_Percent = Annotated[int, Meta(ge=0, le=90)]


class Player(Struct, frozen=True):
    """How one district plays. Before `wait_minutes` it builds nothing, and trades only if it `stockpiles`."""

    strategy: Strategy = "value"
    wait_minutes: int = 0
    stockpiles: bool = False

    @property
    def word(self) -> str:
        waiting = f"{'stockpile' if self.stockpiles else 'wait'}:{self.wait_minutes}"
        return waiting if self.wait_minutes else self.strategy


class Assumptions(Struct, frozen=True, kw_only=True):
    """docs/simulator.md explains each field."""

    lap_seconds: Annotated[float, Meta(ge=20, le=1800)] = Rules().lap_seconds
    walk_seconds: Annotated[float, Meta(ge=1, le=600)] = 25
    trade_seconds: _Seconds = 12
    trade_stone_seconds: _Seconds = 1.2
    colour_seconds: _Seconds = 3
    paper_seconds: _Seconds = 8
    floor_seconds: _Seconds = 30
    floor_stone_seconds: _Seconds = 5
    roof_seconds: _Seconds = 45
    patience_seconds: _Seconds = 180
    look_seconds: Annotated[float, Meta(ge=5, le=600)] = 30
    scatter_percent: _Percent = 30
    uneven_percent: _Percent = 15
    hoard_percent: _Percent = 10
    misjudge_percent: _Percent = 25
    traders_percent: _Percent = 34
    builders: Annotated[int, Meta(ge=1, le=20)] = 2
    floors_ahead: Annotated[int, Meta(ge=1, le=20)] = 3
    smallest_sale: Annotated[int, Meta(ge=1, le=100)] = 4
    handful: Annotated[int, Meta(ge=1, le=100)] = 10
    roofs: RoofHabit = "at_once"
    players: tuple[Player, Player, Player, Player] = (Player(),) * 4


HASTY = {
    "roofs": "after_horn",
    "players": "palaces,thumb,palaces,value",
    "roof_seconds": "60",
    "uneven_percent": "25",
}
"""The hasty children, who go for palaces and leave the roofs for last. The defaults are the thrifty ones.

On a lap of 180 s these habits give the rule sheet's figures for empty gutters and roofs, to which they were fitted.
"""


def both_kinds(assumptions: Assumptions) -> tuple[Assumptions, Assumptions]:
    """The children as assumed, and hasty ones on the same yard. A plan must hold for both."""
    return assumptions, checked_assumptions(HASTY, assumptions)


def lap_of_metres(metres: int) -> int:
    """A guess, in seconds: children who run and walk for an hour, and stop at each base."""
    return 5 * round((metres / _METRES_A_SECOND + _SECONDS_AT_THE_BASES) / 5)


def assumption_limits() -> dict[str, tuple[int, int]]:
    """The lowest and highest value of each numeric assumption."""
    return {
        field.name: (hint[1].ge, hint[1].le)
        for field in msgspec.structs.fields(Assumptions)
        if len(hint := get_args(field.type)) == 2 and hint[0] in (int, float)
    }


def checked_assumptions(words: Mapping[str, str], base: Assumptions | None = None) -> Assumptions:
    """`base` or the defaults, with typed values laid over them. A wrong key or value is refused by name."""
    types = {field.name: field.type for field in msgspec.structs.fields(Assumptions)}
    values: dict[str, object] = {}
    for key, word in words.items():
        if key not in types:
            raise Refusal("assumption_unknown", key=key, known=", ".join(types))
        if key == "players":
            values[key] = _players(word)
            continue
        try:
            values[key] = msgspec.convert(word, types[key], strict=False)
        except msgspec.ValidationError:
            allowed = ", ".join(ROOF_HABITS) if key == "roofs" else "{}–{}".format(*assumption_limits()[key])
            raise Refusal("assumption_wrong", key=key, value=word, allowed=allowed) from None
    return msgspec.structs.replace(base or Assumptions(), **values)


def assumption_word(assumptions: Assumptions, key: str) -> str:
    """The value as `--assume` spells it."""
    if key == "players":
        words = [player.word for player in assumptions.players]
        return ",".join(words if len(set(words)) > 1 else words[:1])
    value = getattr(assumptions, key)
    return f"{value:g}" if isinstance(value, float) else str(value)


def _players(text: str) -> tuple[Player, ...]:
    words = [word.strip() for word in text.split(",")]
    if len(words) not in (1, 4):
        raise Refusal("players_wrong", value=text)
    return tuple(_player(word) for word in words) * (4 // len(words))


def _player(word: str) -> Player:
    if word in STRATEGIES:
        return Player(word)
    name, _, minute = word.partition(":")
    if name not in ("wait", "stockpile") or not minute.isdecimal() or len(minute) > 3:
        raise Refusal("players_wrong", value=word)
    return Player("thumb", wait_minutes=int(minute), stockpiles=name == "stockpile")
