"""A game's figures as titled tables, for the workbook, the PDF report and the trade sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from tenochtitlan_desk.documents.sheets.sheet_words import GAME_MARK
from tenochtitlan_desk.rules.building import points
from tenochtitlan_desk.rules.evaluation.audit import Audit, Balance
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.evaluation.trade_list import trade_rows
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.rules.sheets.rows import Action
from tenochtitlan_desk.wording import (
    colour_name,
    finding_text,
    kind_name,
    language,
    lookup,
    prize_name,
    team_name,
    tr,
)

Cell = str | int | float | None


class Figures(NamedTuple):
    title: str
    headings: list[str]
    rows: Sequence[Sequence[Cell]]


def number_text(number: float) -> str:
    text = f"{number:.2f}".rstrip("0").removesuffix(".")
    return text.replace(".", ",") if language() == "de" else text


def cell_text(cell: Cell) -> str:
    if cell is None:
        return "–"
    return cell if isinstance(cell, str) else number_text(cell).replace("-", "−")


def headings(*keys: str) -> list[str]:
    """Headings have keys of their own because `import` must know their words, whatever a screen calls them."""
    return [lookup(f"column.{key}") for key in keys]


def action_name(action: Action) -> str:
    return lookup(f"sheet_action.{action}")


def trades(state: GameState) -> Figures:
    """The last column names the game, so that the list is never booked into it a second time."""
    names = {colour: colour_name(None, colour) for colour in COLOURS}
    names |= {colour: f"{name} ({names[colour]})" for colour, name in state.rules.names.items()}
    teams = names | {c: f"{team} ({colour_name(None, c)})" for c, team in state.rules.teams.items()}
    mark = GAME_MARK + state.game.id
    rows: list[list[Cell]] = [
        [
            names[row.colour],
            _minute(row.game_ms),
            action_name(row.action),
            row.stones,
            row.gold,
            teams[row.district] if row.district else None,
            row.note or None,
            mark,
        ]
        for row in trade_rows(state)
    ]
    columns = headings("colour", "minute", "action", "stones", "gold", "district", "note", "game")
    return Figures(tr("List of trades"), columns, rows)


def result(state: GameState) -> Figures:
    rows: list[list[Cell]] = []
    prize = [name] if (name := prize_name(state.rules)) else []
    for district, standing in sorted(state.standings.items(), key=lambda item: item[1].rank):
        standing_buildings = [building for building in state.buildings(district) if building.floors]
        roofs = sum(building.roof for building in standing_buildings)
        name = team_name(state.rules, district)
        won = [standing.pallets] if prize else []
        rows.append([name, standing.rank, standing.score, *won, len(standing_buildings), roofs])
    return Figures(
        tr("Result"), [*headings("district", "rank", "points"), *prize, *headings("buildings", "roofs")], rows
    )


def buildings(state: GameState) -> Figures:
    rows: list[list[Cell]] = [
        [
            team_name(state.rules, district),
            kind_name(building.kind),
            building.floors,
            lookup("sheet_roof.yes" if building.roof else "sheet_roof.no"),
            points(state.rules, building),
        ]
        for district in COLOURS
        for building in state.buildings(district)
    ]
    return Figures(tr("List of buildings"), headings("district", "kind", "floors", "roof", "points"), rows)


def gutters(state: GameState, audit: Audit) -> Figures:
    rows: list[list[Cell]] = []
    for colour, gutter in audit.gutters.items():
        stock, share = gutter.stock, audit.empty_share(colour)
        minutes = None if gutter.empty_ms is None else round(gutter.empty_ms / MINUTE_MS, 1)
        empty = [minutes, None if share is None else round(100 * share, 1)]
        rows.append(
            [colour_name(state.rules, colour), stock.expected, stock.counted, stock.difference, *empty]
        )
    columns = headings("gutter", "expected", "counted", "difference", "empty_minutes", "empty_share")
    return Figures(tr("Stones in the gutters"), columns, rows)


def tills(state: GameState, audit: Audit) -> Figures:
    rows: list[list[Cell]] = []
    for colours, till in audit.tills.items():
        name = " + ".join(colour_name(state.rules, colour) for colour in colours)
        trades = sum(audit.gutters[colour].trades for colour in colours)
        taken = sum(state.gutters[colour].till for colour in colours)
        booked = [trades, taken] if trades or till.expected is not None else [None, None]
        rows.append([name, till.expected, till.counted, till.difference, *booked])
    columns = headings("till", "expected", "counted", "difference", "trades", "taken")
    return Figures(tr("Gold in the tills"), columns, rows)


def balance(state: GameState, audit: Audit) -> Figures:
    def row(name: str, of: Balance) -> list[Cell]:
        return [name, of.at_start, of.earned, of.at_exchanges, of.built, of.left]

    rows = [row(colour_name(state.rules, colour), stones) for colour, stones in audit.stones.items()]
    columns = ["", *headings("at_start", "earned", "at_exchanges", "built", "left")]
    return Figures(tr("Balance of stones and gold"), columns, [*rows, row(headings("gold")[0], audit.gold)])


def balance_note(audit: Audit) -> str:
    remainders = [part.left for part in (*audit.stones.values(), audit.gold)]
    if any(left is not None and left < 0 for left in remainders):
        return tr("A remainder below zero means that a base did not record all its rows.")
    if None in remainders:
        return tr("A dash: no device and no sheet recorded this.")
    return tr("The remainder is still with the districts. Built gold is what the roofs cost.")


def roofs_text(audit: Audit) -> str:
    if audit.roof_share is None:
        return tr("No buildings have been counted yet.")
    share = round(100 * audit.roof_share)
    return tr(
        "With a roof: {roofs} of {all} buildings ({share} %)",
        roofs=audit.roofs,
        all=audit.buildings,
        share=share,
    )


def open_findings(state: GameState) -> Figures:
    texts: list[list[Cell]] = [[finding_text(finding, state.rules)] for finding in findings(state)]
    return Figures(tr("Still open"), headings("finding"), texts)


def _minute(game_ms: int | None) -> float | None:
    """A clock that was left running for hours tells no minute of the game."""
    return round(game_ms / MINUTE_MS, 2) if game_ms is not None and 0 <= game_ms <= 999 * MINUTE_MS else None
