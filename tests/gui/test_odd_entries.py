"""Entries that no desk would write, but that pass the envelope's and the body's checks."""

from typing import get_args

import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.gui.exports import export
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.entry import LARGEST_NUMBER, Entry, line_of
from tenochtitlan_desk.rules.settings import MOST_GOLD, MOST_STOCK, Rules
from tenochtitlan_desk.screens.frame.routes import Route

HUGE = 10**400


def odd_events(shift, sign):
    extreme = sign * HUGE
    for in_shift in (shift, "nowhere"):
        yield ev.TradeBooked("blue", in_shift, "sell" if sign > 0 else "buy", 1000, MOST_GOLD, 38, ())
        yield ev.TradeBooked("green", in_shift, "buy", 1, 0, extreme, ((extreme, extreme),), note="\0<b>")
        yield ev.TradeBooked("blue", in_shift, "buy", 1, 0, 0, (), after_sheet=extreme)
        yield ev.TradeVoided("blue", in_shift, "nothing")
        yield ev.StockCounted("white", in_shift, MOST_STOCK, "", 0)
    yield ev.ShiftOpened("yellow", MOST_STOCK, ("nowhere",))
    yield ev.SheetImported("", "\0" * 999, extreme)
    yield ev.SheetWithdrawn("unknown")
    yield ev.GameJoined("unknown")
    yield ev.ClockSet("adjust", sign > 0, LARGEST_NUMBER)
    yield ev.BuildingFounded("blue", ())
    yield ev.BuildingFounded("blue", ("blue",) * 9)
    yield ev.RoofSet("nothing", 0)
    yield ev.StepUndone("nothing")
    yield ev.CityCounted("blue", (Building("palace", 100, True, True, ("blue",)), Building("house", 0, True)))
    yield ev.TieBroken(("blue", "blue"), {"blue": extreme})
    yield ev.BoardSet(True, 4)
    yield ev.CountRequested("white", "nobody")


@pytest.mark.parametrize(("role", "sign"), [("master", 1), ("stand", -1)])
def test_no_entry_that_can_be_read_breaks_a_page_or_an_export(open_screen, tmp_path, role, sign):
    screen = open_screen(role, "blue", rules=Rules())
    desk, time = screen.desk, sign * LARGEST_NUMBER
    shift = trading.open_shift(desk, "blue", 38).id
    desk.merge(
        Entry(desk.game.game.id, "odd", n, 9 + n, "odd", time, time, type(e).__name__, 1, line_of(e).decode())
        for n, e in enumerate(odd_events(shift, sign), 1)
    )
    assert report(desk).gutters["blue"].trades >= 2
    for name in get_args(Route):
        screen.shell.go_home()
        screen.settle()
        screen.open(name)
        screen.settle()
        assert (screen.shell.page_name, screen.shell.dialog) == (name, None)
    for ending in ("csv", "xlsx", "pdf") if role == "master" else ():
        export(desk, tmp_path / f"odd.{ending}")
        assert (tmp_path / f"odd.{ending}").stat().st_size
