"""One module a game, each with a `GAME`. They are found here, so a new one is listed nowhere."""

import importlib
import pkgutil
from functools import cache

from tenochtitlan_desk.pads.game import TableGame
from tenochtitlan_desk.rules.refusal import Refusal


@cache
def table_games() -> dict[str, TableGame]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    found: list[TableGame] = [importlib.import_module(f"{__name__}.{name}").GAME for name in names]
    return {game.key: game for game in found}


def table_game(key: str) -> TableGame:
    if key not in table_games():
        raise Refusal("pad_game_unknown", game=key, known=", ".join(table_games()))
    return table_games()[key]
