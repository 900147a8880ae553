"""Every kind of entry in plain words."""

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, Record
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.screens.parts.trade_text import summary
from tenochtitlan_desk.wording import (
    clock_text,
    colour_name,
    gold_text,
    pricing_name,
    stones_text,
    team_name,
    tr,
    trn,
)


def entry_text(state: GameState, entry: Entry, event: ev.Event | None) -> str:
    """Leaves out the gutter or district, which is shown beside it."""
    if isinstance(event, ev.TradeBooked):
        return summary(Record(entry, event))
    return (
        _at_a_stand(state, event)
        or _in_a_district(state, event)
        or _of_the_game(state, event)
        or tr("Not understood and set aside ({kind})", kind=entry.kind)
    )


def _at_a_stand(state: GameState, event: ev.Event | None) -> str:
    match event:
        case ev.TradeVoided():
            trade = state.gutters[event.colour].find_trade(event.trade)
            return tr("Voided: {trade}", trade=summary(trade)) if trade else tr("A trade was voided")
        case ev.ShiftOpened() | ev.StockCounted():
            return tr("Gutter counted: {stones}", stones=stones_text(event.stock))
        case ev.GutterCounted():
            return tr("Closing count of the gutter: {stones}", stones=stones_text(event.stock))
        case ev.LevelCalled():
            return tr("Called out: {stones}", stones=stones_text(event.stock))
        case ev.CountRequested():
            return tr("Left for another post") if event.left else tr("Recount asked for")
        case ev.TillToppedUp():
            return tr("Till topped up with {gold}", gold=gold_text(event.gold))
        case ev.TillCounted():
            return tr("Till counted: {gold}", gold=gold_text(event.gold))
    return ""


def _in_a_district(state: GameState, event: ev.Event | None) -> str:
    match event:
        case ev.SlipIssued():
            return tr("Slip handed out")
        case ev.RowPaid():
            return tr("A row was paid")
        case ev.BuildingFounded():
            colours = ", ".join(colour_name(state.rules, colour) for colour in event.colours)
            return tr("Building begun in {colours}", colours=colours)
        case ev.FloorBegun():
            return tr("A floor was begun")
        case ev.FloorFinished():
            return tr("A floor was finished")
        case ev.RoofSet():
            return tr("Roof set for {gold}", gold=gold_text(event.gold))
        case ev.CityCounted():
            return trn("Final count: {n} building", "Final count: {n} buildings", len(event.buildings))
        case ev.StepUndone():
            return tr("A step was taken back")
    return ""


def _of_the_game(state: GameState, event: ev.Event | None) -> str:
    match event:
        case ev.GameCreated():
            return tr(
                "Game created: {what}",
                what=" · ".join(filter(None, [event.name, pricing_name(event.rules.pricing)])),
            )
        case ev.PlanChanged():
            return tr("Roll call: {n} children", n=event.rules.boys) if event.printed else tr("Plan changed")
        case ev.GameJoined():
            return tr("Another game was joined to this one")
        case ev.MasterTaken():
            return tr("Became the master")
        case ev.PlayBegun():
            return tr("Play begun without the clock")
        case ev.ClockSet():
            return _clock_text(state, event)
        case ev.SheetImported():
            return trn(
                "Sheet “{name}” read in: {n} row",
                "Sheet “{name}” read in: {n} rows",
                event.rows,
                name=event.name,
            )
        case ev.ListTypedIn():
            return tr("A phone's list typed in up to no. {n}", n=event.up_to)
        case ev.SheetWithdrawn():
            return tr("Sheet “{name}” withdrawn", name=_sheet_name(state, event.hash))
        case ev.SheetRestored():
            return tr("Sheet “{name}” counts again", name=_sheet_name(state, event.hash))
        case ev.TieBroken():
            order = ", ".join(team_name(state.rules, district) for district in event.order)
            return tr("Tie settled: {order}", order=order) if order else tr("Ties are shared")
        case ev.SiteSetAside():
            return tr("The site's record was set aside")
        case ev.ResultDeclared():
            return tr("The result was declared")
        case ev.BoardSet(revealed=None):
            return tr("The board shows the scores") if event.show_scores else tr("The board hides the scores")
        case ev.BoardSet():
            return tr("Ceremony: {n} of 4 revealed", n=event.revealed)
        case ev.FindingNoted():
            return tr("A finding was ticked off")
    return ""


def _clock_text(state: GameState, event: ev.ClockSet) -> str:
    left = clock_text(state.rules.minutes * MINUTE_MS - event.elapsed_ms)
    return {
        "start": tr("Clock started at {time}", time=left),
        "pause": tr("Clock paused at {time}", time=left),
        "resume": tr("Clock runs on from {time}", time=left),
        "adjust": tr("Clock set to {time}", time=left),
    }[event.action]


def _sheet_name(state: GameState, digest: str) -> str:
    first = state.sheets.first.get(digest)
    return first.event.name if first else "?"
