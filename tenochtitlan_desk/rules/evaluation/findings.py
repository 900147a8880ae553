"""Oddities in a game's history. The fold accepts them all; a person decides what to do."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, takewhile
from typing import Any

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.attention import Finding, grouped
from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.fold.building_site import Plot
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT, Shift, Trade
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import price_lines, total_of
from tenochtitlan_desk.rules.result import count_doubts, has_site_record
from tenochtitlan_desk.rules.settings import COLOURS, LOOKS, STAFFING
from tenochtitlan_desk.rules.skipped_time import lateness

_NO_CHANCE = 2
"""So many trades in a row, alike in side, stones and gold, are taken for the same ones."""


def findings(state: GameState) -> list[Finding]:
    """For a report: all that the game's entries show and the leader has not ticked off. Equal ones are one."""
    found = sorted([*count_doubts(state), *findings_of_play(state)], key=lambda finding: finding.key)
    return grouped(found, lambda finding: tuple(finding.facts.values()))


def findings_of_play(state: GameState) -> list[Finding]:
    """Those that are not ticked off, in an order that is the same on every device."""
    found = [*_of_journal(state), *_of_the_start(state), *_of_districts(state), *_of_site(state)]
    for gutter in state.gutters.values():
        found += _of_gutter(state, gutter)
    return sorted(state.unticked(found), key=lambda finding: finding.key)


def _of_journal(state: GameState) -> Iterator[Finding]:
    for entry in state.set_aside:
        yield Finding("entry_set_aside", entry.id, {"entry": entry.id, "kind": entry.kind})
    for entry_id in {entry.id for entry in state.rivals}:
        yield Finding("entry_rivalled", entry_id, {"entry": entry_id})
    for copy in state.sheets.first.values():
        if state.sheets.counts(copy.id) and state.game.members.intersection(copy.event.exported_from):
            yield Finding("sheet_repeats_game", copy.id, {"file": copy.event.name})
    for member, created in state.members.items():
        differing = [
            key
            for key in created.rules.__struct_fields__
            if key not in LOOKS + STAFFING and getattr(created.rules, key) != getattr(state.rules, key)
        ]
        if differing:
            yield Finding("rules_differ", member, {"game": created.name, "keys": ", ".join(differing)})


def early_trade(trade: Trade) -> Finding:
    return Finding("early_trade", trade.id, {"colour": trade.event.colour, "stones": trade.event.stones})


def _of_the_start(state: GameState) -> Iterator[Finding]:
    """Trades from before the start that arrived too late for the leader's question whether they were practice.

    A device that had not heard of the start may also have served children, so its date must say "before" too.
    Releases 1 to 3 never asked, and their starts name no plan.
    """
    starts: list[Record[Any]] = [*state.records(ev.PlayBegun), *state.records(ev.ClockSet)]
    if not starts or (start := min(starts, key=by_order)).event.plan is None:
        return
    timed = isinstance(start.event, ev.ClockSet)
    for gutter in state.gutters.values():
        for shift in gutter.shifts.values():
            for trade in shift.totals.trades.values():
                unaware = trade.entry.game_ms is None if timed else by_order(trade) < by_order(start)
                earlier = unaware and trade.entry.wall_ms < start.entry.wall_ms
                tapped_here = trade.entry.game == state.game.id and not trade.event.sheet
                if earlier and tapped_here and shift.id != MOVED_SHIFT and not gutter.is_void(trade):
                    yield early_trade(trade)


def _of_gutter(state: GameState, gutter: Gutter) -> Iterator[Finding]:
    colour = gutter.colour
    if gutter.contested:
        yield Finding("two_devices", "+".join(sorted(s.id for s in gutter.open_shifts)), {"colour": colour})
    elif gutter.has_unexplained_takeover:
        yield Finding("two_devices", "+".join(sorted(gutter.left_open)), {"colour": colour})
    if state.sheets.first:
        yield from _typed_and_tapped(state, gutter)
    odd = gutter.odd_counts()
    slips = _corrected_slips(gutter, odd)
    for count, expected in odd.items():
        if expected is not None and count not in slips:
            facts = {"colour": colour, "counted": gutter.shifts[count].counted, "expected": expected}
            yield Finding("count_differs", count, facts)
    is_late = lateness(state)
    for shift in gutter.shifts.values():
        if shift.id != MOVED_SHIFT:
            yield from _of_stock(gutter, shift)
        for trade_id, trade in shift.totals.trades.items():
            if trade_id in shift.totals.voided:
                continue
            event, rules = trade.event, state.members[trade.entry.game].rules
            expected = total_of(price_lines(rules, event.side, event.stock_before, event.stones))
            if expected != event.gold:
                facts = {"colour": colour, "stones": event.stones, "gold": event.gold, "expected": expected}
                yield Finding("price_off_ladder", trade_id, facts)
            if is_late(trade, "trade"):
                yield Finding("late_trade", trade_id, {"colour": colour, "stones": event.stones})


def _corrected_slips(gutter: Gutter, odd: dict[str, int | None]) -> set[str]:
    """An odd count, and the recount that found the expected stock after all before anything was traded."""
    slips: set[str] = set()
    for recount in (gutter.shifts[name] for name in odd):
        for slip in recount.opening.event.replaces if recount.opening else ():
            if (
                slip not in slips
                and odd.get(slip) == recount.counted
                and not gutter.shifts[slip].totals.steps
            ):
                slips |= {slip, recount.id}
    return slips


def _typed_and_tapped(state: GameState, gutter: Gutter) -> Iterator[Finding]:
    """A phone's list that was booked as a paper sheet, and has since arrived after all."""
    by_sheet: dict[str, list[Trade]] = defaultdict(list)
    for trade in gutter.trades():
        if not gutter.is_void(trade):
            by_sheet[trade.event.sheet].append(trade)
    tapped = by_sheet.pop("", [])
    run = _spelt(tapped)
    for copy in state.sheets.first.values():
        typed = by_sheet.get(copy.id, [])
        if len(typed) >= _NO_CHANCE and _spelt(typed) in run:
            facts = {"colour": gutter.colour, "file": copy.event.name}
            yield Finding("sheet_repeats_trades", f"{copy.id}/{gutter.colour}", facts)


def _spelt(trades: list[Trade]) -> str:
    return "".join(f"<{trade.event.side} {trade.event.stones} {trade.event.gold}>" for trade in trades)


def _of_stock(gutter: Gutter, shift: Shift) -> Iterator[Finding]:
    colour, totals = gutter.colour, shift.totals
    # After one trade has missed the journal's stock all later ones do, so only the first is reported.
    explained = totals.forked
    for step, expected in totals.surprises:
        if isinstance(step.event, ev.StockCounted):
            yield Finding(
                "count_differs",
                step.id,
                {"colour": colour, "counted": step.event.stock, "expected": expected},
            )
        elif isinstance(step.event, ev.TradeBooked) and not explained:
            explained = True
            yield Finding(
                "stock_jumps",
                step.id,
                {"colour": colour, "stock": step.event.stock_before, "expected": expected},
            )
    if (lowest := min(totals.stocks, default=0)) < 0:
        yield Finding("stock_below_zero", shift.id, {"colour": colour, "stock": lowest})


def _of_districts(state: GameState) -> Iterator[Finding]:
    is_late = lateness(state)
    for district in COLOURS:
        rows = state.rows(district)
        if len(rows) > state.rules.most_rows or len(state.slips(district)) > state.rules.slips:
            yield Finding("slips_exceeded", district, {"district": district, "most": state.rules.slips})
        if len(by_device := Counter(row.entry.device for row in rows)) > 1:
            paid = " + ".join(str(by_device[device]) for device in sorted(by_device))
            yield Finding(
                "base_twice", "/".join((district, *sorted(by_device))), {"district": district, "rows": paid}
            )
        facts = {"district": district}
        yield from (Finding("late_row", row.id, facts) for row in rows if is_late(row, "pay_row"))
        yield from (
            Finding("late_slip", slip.id, facts) for slip in state.slips(district) if is_late(slip, "pay_row")
        )
        for number, plot in enumerate(state.site.city(district), 1):
            for late in plot.late_work(is_late):
                yield Finding("late_building", late.step, {**facts, "number": number, "building": late})


def _of_site(state: GameState) -> Iterator[Finding]:
    for step in state.site.illegal:
        yield Finding("site_step_illegal", step.id, {"entry": step.id})
    founders = {plot.id: plot.steps[0].entry.device for plot in state.site.plots.values()}
    if not has_site_record(state) or len(set(founders.values())) < 2:
        return
    undos = {(one.entry.stream, one.entry.seq): one.event.entry for one in state.records(ev.StepUndone)}
    origins = {plot.id: _given_from(plot, undos) for plot in state.site.plots.values()}
    paired: set[str] = set()
    for first, second in combinations(state.site.plots.values(), 2):
        if founders[first.id] == founders[second.id] or paired & {first.id, second.id}:
            continue
        if origins[first.id] & origins[second.id] or _looks_copied(first, second):
            paired |= {first.id, second.id}
            spare = min(first, second, key=lambda plot: len(plot.steps))
            facts = {"district": spare.district, "building": spare.building}
            yield Finding(
                "building_twice", f"{first.id}+{second.id}", {**facts, "steps": [s.id for s in spare.steps]}
            )


def _given_from(plot: Plot, undos: dict[tuple[str, int], str]) -> set[str]:
    """A building changes hands by being undone and founded again at once. These are the steps that were undone."""
    founding = plot.steps[0].entry
    before = ((founding.stream, seq) for seq in range(founding.seq - 1, 0, -1))
    return {undos[place] for place in takewhile(undos.__contains__, before)}


def _looks_copied(one: Plot, other: Plot) -> bool:
    """They are alike now, or one was entered whole just as the other stands. Only the plate can tell for sure."""

    def entered_whole(plot: Plot) -> int:
        tap = takewhile(lambda step: getattr(step.event, "same_tap", False), plot.steps[1:])
        return sum(isinstance(step.event, ev.FloorFinished) for step in tap)

    if (one.district, set(one.building.colours)) != (other.district, set(other.building.colours)):
        return False
    floors = one.building.floors, other.building.floors
    return (
        floors[0] == floors[1] or 0 < floors[0] == entered_whole(other) or 0 < floors[1] == entered_whole(one)
    )
