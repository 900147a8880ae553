"""Booking a paper sheet, all rows or none, and withdrawing or restoring it as a whole."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk.booked_sheets import Repeat, repeats
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.desk import Desk, Draft
from tenochtitlan_desk.desk.games import draft_game
from tenochtitlan_desk.desk.paper_place import likely_place
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.entry import LONGEST_ID
from tenochtitlan_desk.rules.evaluation.trade_list import trade_rows
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT, Shift, first_shift_id
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import Lines, price_lines, stock_change, total_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow

Status = Literal["new", "booked", "withdrawn"]
Choice = Literal["replace", "both"]
"""How to settle a sheet that repeats booked ones: withdraw them, or let them count beside it."""
LONGEST_NAME = 120
_BY_CHANCE = 3
_MOST_EXPORTS = 100


class PricedRow(Struct, frozen=True, gc=False):
    row: TradeRow
    stock_before: int
    lines: Lines
    gold: int
    game_ms: int | None


class GutterPreview(Struct):
    """`off_ladder` and `overdrawn` hold row numbers: gold unlike the ladder's, and more bought than there was."""

    shift: str
    stock_before: int
    stock_after: int
    game_ms: int | None
    trades: int = 0
    till: int = 0
    off_ladder: list[int] = []
    overdrawn: list[int] = []
    after_sheet: int | None = None
    """Set where the rows take the place of a replaced sheet instead of going to the end of the shift."""


class Preview(Struct, frozen=True):
    """What booking would do. It has no figures for a sheet that the game already knows."""

    status: Status
    gutters: dict[Colour, GutterPreview] = {}
    rows: list[PricedRow] = []
    cities: dict[Colour, tuple[Building, ...]] = {}
    repeats: list[Repeat] = []
    replaced_cities: dict[Colour, tuple[Building, ...]] = {}
    """The final counts that `cities` replace."""


def rules_of(desk: Desk) -> Rules:
    """The current game's, or those of the game that booking would create."""
    return desk.state.rules if desk.state else Rules()


def preview(
    desk: Desk, sheet: Sheet, shifts: Mapping[Colour, str] | None = None, choice: Choice | None = None
) -> Preview:
    """`shifts` names, per gutter, the shift that the sheet continues instead of the holder.

    With no `choice` yet, a sheet that repeats booked ones is shown as replacing them.
    """
    repeated: list[Repeat] = []
    if state := desk.state:
        known = (digest := sheet.digest()) in state.sheets.first
        if known and not state.sheets.is_withdrawn(digest):
            return Preview("booked")
        repeated = repeats(state, sheet)
        if known:
            return Preview("withdrawn", repeats=repeated)
        if sheet.exported_from & state.game.members or _repeats_game(state, sheet, repeated):
            raise Refusal("sheet_own_export", file=sheet.name)
    replaced = [] if choice == "both" else repeated
    lister = sheet.of_list.device if sheet.of_list else ""
    named = {row.colour for row in sheet.trades}
    gutters = {
        colour: _begin(desk, colour, (shifts or {}).get(colour), replaced, lister)
        for colour in COLOURS
        if colour in named
    }
    rules = rules_of(desk)
    rows = [_price(rules, row, gutters[row.colour]) for row in sheet.trades]
    _check_amounts(sheet, rows)
    sizes = Counter(row.district for row in sheet.buildings)
    if max(sizes.values(), default=0) > ev.MOST_BUILDINGS:
        raise Refusal("too_many_buildings", most=ev.MOST_BUILDINGS)
    cities = {
        district: tuple(row.building for row in sheet.buildings if row.district == district)
        for district in COLOURS
        if district in sizes
    }
    counted = {d: state.buildings(d) for d in cities if state and state.city_counts(d)}
    return Preview(
        status="new", gutters=gutters, rows=rows, cities=cities, repeats=repeated, replaced_cities=counted
    )


def price_draft(desk: Desk, colour: Colour, rows: Sequence[TradeRow], lister: str = "") -> list[PricedRow]:
    """For a sheet that is still being typed. Unlike `preview` it refuses no row."""
    place = None if lister else likely_place(desk.game.gutters[colour], rows)
    gutter, rules = _begin(desk, colour, place, [], lister), rules_of(desk)
    return [_price(rules, row, gutter, strict=False) for row in rows]


def book(
    desk: Desk, sheet: Sheet, shifts: Mapping[Colour, str] | None = None, choice: Choice | None = None
) -> Preview:
    """A sheet that is booked stays as it is, and one that was withdrawn is restored.

    One that repeats booked sheets needs a `choice`. Those that it replaces are withdrawn in the same transaction.
    """
    planned = preview(desk, sheet, shifts, choice)
    if planned.status == "booked":
        return planned
    if planned.repeats and choice is None:
        names = ", ".join(repeat.name for repeat in planned.repeats)
        raise Refusal("sheet_repeats_booked", file=sheet.name, booked=names)
    if planned.status == "new":
        back_up(desk, "import")
    new_game = None if desk.state else desk.world.new_id()
    with desk.writing(new_game) as draft:
        if new_game:
            draft_game(draft, new_game, Rules())
        for repeat in planned.repeats if choice == "replace" else ():
            draft.add(ev.SheetWithdrawn(repeat.digest))
        if planned.status == "withdrawn":
            draft.add(ev.SheetRestored(sheet.digest()))
        else:
            _draft(desk, draft, sheet, planned)
    return planned


def withdraw(desk: Desk, digest: str) -> None:
    if not _is_withdrawn(desk, digest):
        desk.write(ev.SheetWithdrawn(digest))


def restore(desk: Desk, digest: str) -> None:
    if _is_withdrawn(desk, digest):
        desk.write(ev.SheetRestored(digest))


def _is_withdrawn(desk: Desk, digest: str) -> bool:
    if digest not in desk.game.sheets.first:
        raise Refusal("sheet_unknown")
    return desk.game.sheets.is_withdrawn(digest)


def _repeats_game(state: GameState, sheet: Sheet, repeated: list[Repeat]) -> bool:
    """Knows an export whose Game column was deleted. A very short sheet may repeat the game by chance.

    A game that consists of the one repeated sheet is no sign of an export: only its minutes were corrected.
    """

    def essence(rows: Iterable[TradeRow]) -> list[tuple[object, ...]]:
        return [(row.colour, row.action, row.stones, row.gold, row.district, row.note) for row in rows]

    rows = len(sheet.trades)
    if rows <= _BY_CHANCE or [repeat.rows for repeat in repeated] == [rows]:
        return False
    return essence(sheet.trades) == essence(trade_rows(state))


def _begin(
    desk: Desk, colour: Colour, chosen: str | None, replaced: list[Repeat], lister: str
) -> GutterPreview:
    """A sheet begins where the first one that it replaces began, and otherwise at the end of its shift.

    A list goes into the shift of `lister`, its phone. If that never arrived, it leaves another device's stock alone.
    """
    state, copies = desk.state, {repeat.copy for repeat in replaced}
    shift, unopened = None, first_shift_id(colour)
    if state:
        gutter = state.gutters[colour]
        of_replaced = (s for s in gutter.shifts.values() if _steps_before(s, copies) < len(s.totals.steps))
        shift = gutter.last_shift_of(lister) if lister else gutter.holder
        if lister and shift is None:
            unopened = MOVED_SHIFT if gutter.holder and gutter.holder.opening else unopened
            shift = gutter.shifts.get(unopened)
        shift = gutter.shifts.get(chosen) if chosen else next(of_replaced, shift)
        if chosen == MOVED_SHIFT:
            unopened = chosen
        elif chosen and shift is None:
            raise Refusal("sheet_shift_unknown", colour=colour)
    # A row without a minute takes the time of what came before it, never the time of the import.
    game_ms = 0 if state and state.clock else None
    if state is None or shift is None:
        stock = rules_of(desk).start_stock
        return GutterPreview(shift=unopened, stock_before=stock, stock_after=stock, game_ms=game_ms)
    steps, before = shift.totals.steps, _steps_before(shift, copies)
    stock = shift.totals.stocks[before - 1] if before else shift.counted
    latest = steps[before - 1] if before else shift.opening
    if latest and latest.entry.game_ms is not None:
        game_ms = latest.entry.game_ms
    after_sheet = None
    if before < len(steps):
        # One below the replaced sheet's own counter, so as to go before the trades that followed it.
        # A sheet that itself replaced another has that value already.
        after_sheet = steps[before].event.after_sheet
        after_sheet -= any(copy.entry.lamport == after_sheet for copy in state.sheets.first.values())
    return GutterPreview(
        shift=shift.id, stock_before=stock, stock_after=stock, game_ms=game_ms, after_sheet=after_sheet
    )


def _steps_before(shift: Shift, copies: set[str]) -> int:
    """How many steps precede the first row of any of these sheets: all, if the shift has no such row."""
    steps = shift.totals.steps
    places = (
        n for n, step in enumerate(steps if copies else ()) if getattr(step.event, "sheet", "") in copies
    )
    return next(places, len(steps))


def _check_amounts(sheet: Sheet, rows: list[PricedRow]) -> None:
    """A column such as Preis may stay unread while it gives the row's gold, a stone's price or the till so far."""
    tills: Counter[Colour] = Counter()
    for priced in rows if sheet.amounts else ():
        tills[priced.row.colour] += priced.gold if priced.row.action == "buy" else -priced.gold
        agreeing = (priced.gold, abs(tills[priced.row.colour]), *(price for price, _ in priced.lines))
        column, amount = sheet.amounts.get(priced.row, ("", priced.gold))
        if priced.lines and amount not in agreeing:
            raise Refusal(
                "sheet_amount_differs", row=priced.row.place, column=column, value=amount, gold=priced.gold
            )


def _price(rules: Rules, row: TradeRow, gutter: GutterPreview, *, strict: bool = True) -> PricedRow:
    stock = gutter.stock_after
    if row.game_ms is not None:
        gutter.game_ms = row.game_ms
    if row.action == "count":
        gutter.stock_after = row.stones
        return PricedRow(row=row, stock_before=stock, lines=(), gold=0, game_ms=gutter.game_ms)
    if row.action == "buy" and row.stones > stock:
        if row.gold is None and strict:
            raise Refusal(
                "sheet_too_few_stones",
                row=row.place,
                colour=row.colour,
                stones=row.stones,
                stock=max(stock, 0),
            )
        gutter.overdrawn.append(row.place)
    lines = price_lines(rules, row.action, stock, row.stones)
    ladder_gold = total_of(lines)
    gold = ladder_gold if row.gold is None else row.gold
    if gold != ladder_gold:
        gutter.off_ladder.append(row.place)
    gutter.stock_after += stock_change(row.action, row.stones)
    gutter.trades += 1
    gutter.till += gold if row.action == "buy" else -gold
    return PricedRow(row=row, stock_before=stock, lines=lines, gold=gold, game_ms=gutter.game_ms)


def _draft(desk: Desk, draft: Draft, sheet: Sheet, planned: Preview) -> None:
    name = sheet.name[:LONGEST_NAME].encode(errors="replace").decode()
    games = sorted(game for game in sheet.exported_from if len(game) <= LONGEST_ID)[:_MOST_EXPORTS]
    head = draft.add(ev.SheetImported(sheet.digest(), name, sheet.rows, exported_from=tuple(games)))
    copy = head.id
    if typed := sheet.of_list:
        for colour in planned.gutters:
            draft.add(ev.ListTypedIn(typed.device, typed.after, typed.up_to, colour=colour, sheet=copy))
    for priced in planned.rows:
        row = priced.row
        gutter = planned.gutters[row.colour]
        shift, after = gutter.shift, gutter.after_sheet or head.lamport
        event: ev.Event
        if row.action == "count":
            event = ev.StockCounted(
                colour=row.colour, shift=shift, stock=row.stones, sheet=copy, after_sheet=after, note=row.note
            )
        else:
            event = ev.TradeBooked(
                colour=row.colour,
                shift=shift,
                side=row.action,
                stones=row.stones,
                gold=priced.gold,
                stock_before=priced.stock_before,
                lines=priced.lines,
                district=row.district,
                note=row.note,
                sheet=copy,
                after_sheet=after,
            )
        draft.add(event, game_ms=priced.game_ms)
    for district, buildings in planned.cities.items():
        earlier = desk.state.city_counts(district) if desk.state else []
        draft.add(
            ev.CityCounted(
                district=district,
                buildings=buildings,
                replaces=tuple(count.id for count in earlier),
                sheet=copy,
            )
        )
