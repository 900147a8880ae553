"""What a sheet will do, in the sentences that the screen and the command line share."""

from tenochtitlan_desk.desk.booked_sheets import Repeat
from tenochtitlan_desk.desk.sheets import GutterPreview
from tenochtitlan_desk.documents.sheets.reading import some
from tenochtitlan_desk.rules.building import Building, points
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.rules.sheets.rows import Sheet
from tenochtitlan_desk.wording import lookup, team_name, tr, trn


def gutter_text(gutter: GutterPreview) -> str:
    return trn(
        "{n} trade · stock from {before} to {after} · till {till:+} gold",
        "{n} trades · stock from {before} to {after} · till {till:+} gold",
        gutter.trades,
        before=max(gutter.stock_before, 0),
        after=max(gutter.stock_after, 0),
        till=gutter.till,
    )


def gutter_warnings(gutter: GutterPreview) -> list[str]:
    warnings = []
    if gutter.off_ladder:
        rows = some(gutter.off_ladder)
        warnings.append(tr("Row {rows}: the gold differs from the ladder and counts as written.", rows=rows))
    if gutter.overdrawn:
        warnings.append(tr("Row {rows}: more is bought than the gutter held.", rows=some(gutter.overdrawn)))
    return warnings


def city_text(rules: Rules, buildings: tuple[Building, ...]) -> str:
    score = sum(points(rules, building) for building in buildings)
    return trn("{n} building · {score} points", "{n} buildings · {score} points", len(buildings), score=score)


def counted_over(state: GameState, sheet: Sheet) -> list[str]:
    """For a booked building sheet: its districts in which a later count holds."""
    copy = state.sheets.first[sheet.digest()].id
    return [
        tr(
            "For {district}, a later count holds instead of this sheet.",
            district=team_name(state.rules, district),
        )
        for district in dict.fromkeys(row.district for row in sheet.buildings)
        if any(count.event.sheet != copy for count in state.city_counts(district)[-1:])
    ]


def replaced_city_text(rules: Rules, before: tuple[Building, ...]) -> str:
    return tr(
        "Replaces the earlier count ({city}). A sheet must list all of a district's buildings.",
        city=city_text(rules, before),
    )


def passed_over(sheet: Sheet) -> list[str]:
    """Everything in the file that is not booked as it stands, and every note, since it may mean to change its row."""
    texts = [f"{lookup(f'remark.{remark.kind}')}: {some(remark.places, 30)}" for remark in sheet.remarks]
    return texts + [
        tr("Row {rows} is booked as it stands, with the note “{note}”.", rows=some(rows), note=note)
        for note, rows in sheet.notes.items()
    ]


def repeat_text(repeat: Repeat) -> str:
    return trn(
        "{name} is already booked and has {n} row in common with this sheet.",
        "{name} is already booked and has {n} rows in common with this sheet.",
        repeat.shared,
        name=repeat.name,
    )
