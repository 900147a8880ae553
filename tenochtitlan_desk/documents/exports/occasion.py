"""When a game was played and by which rules, for the report and the certificates."""

from datetime import date

from tenochtitlan_desk.documents.exports.figures import Cell, Figures
from tenochtitlan_desk.rules.events import CityCounted, ClockSet
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import Rules, limits
from tenochtitlan_desk.wording import game_name, language, pricing_name, prize_name, setting_name, tr

_YEAR_3000_MS = 32_503_680_000_000


def game_title(state: GameState) -> str:
    name = game_name(state.game)
    return f"{name} ({tr('Practice game')})" if state.game.practice and state.game.name else name


def date_text(state: GameState) -> str:
    """The day on which the clock was started. Without a clock, that of the first count or of the game's creation."""
    starts = [setting for setting in state.records(ClockSet) if setting.event.action == "start"]
    moments = [record.entry.wall_ms for record in (*starts[-1:], *state.records(CityCounted)[:1])]
    wall_ms = [*moments, state.game.created_ms][0]
    if not 0 < wall_ms < _YEAR_3000_MS:
        return tr("Date unknown")
    day = date.fromtimestamp(wall_ms / 1000)
    return f"{day:%d.%m.%Y}" if language() == "de" else day.isoformat()


def rules_used(rules: Rules) -> Figures:
    """Every setting, with the usual value beside those that were changed."""
    own, usual = _values(rules), _values(Rules())
    names = {"pallets": prize_name(rules)}
    rows = [
        [names.get(key, setting_name(key)), value, "" if value == usual[key] else usual[key]]
        for key, value in own.items()
        if names.get(key) != ""
    ]
    return Figures(
        tr("The rules of this game"), [tr("Setting"), tr("In this game"), tr("Usual, if different")], rows
    )


def _values(rules: Rules) -> dict[str, Cell]:
    return {
        "pricing": pricing_name(rules.pricing),
        **{key: getattr(rules, key) for key in limits()},
        "pallets": ", ".join(map(str, rules.pallets)),
    }
