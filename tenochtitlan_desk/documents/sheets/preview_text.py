"""What a sheet will do, in the sentences that the screen and the command line share."""

from tenochtitlan_desk.desk.sheets import GutterPreview
from tenochtitlan_desk.rules.building import Building, points
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.rules.sheet_rows import Sheet
from tenochtitlan_desk.wording import tr, trn

_ROWS_NAMED = 6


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
        rows = _some(gutter.off_ladder)
        warnings.append(tr("Row {rows}: the gold differs from the ladder and counts as written.", rows=rows))
    if gutter.overdrawn:
        warnings.append(tr("Row {rows}: more is bought than the gutter held.", rows=_some(gutter.overdrawn)))
    return warnings


def city_text(rules: Rules, buildings: tuple[Building, ...]) -> str:
    score = sum(points(rules, building) for building in buildings)
    return trn("{n} building · {score} points", "{n} buildings · {score} points", len(buildings), score=score)


def unread_text(sheet: Sheet) -> str:
    if not sheet.unread_columns:
        return ""
    return tr("These columns are not read: {columns}", columns=", ".join(sheet.unread_columns))


def _some(rows: list[int]) -> str:
    return ", ".join(map(str, rows[:_ROWS_NAMED])) + (" …" if len(rows) > _ROWS_NAMED else "")
