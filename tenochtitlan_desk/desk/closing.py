"""Closing a game: the last count of a gutter, and the figures that follow."""

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.evaluation.audit import Audit, audit
from tenochtitlan_desk.rules.ladder import check_stock
from tenochtitlan_desk.rules.settings import Colour


def count_gutter(desk: Desk, colour: Colour, stock: int) -> None:
    """Unlike a recount at the stand, this neither takes the gutter over nor moves its stock."""
    check_stock(stock)
    desk.write(ev.GutterCounted(colour, stock))


def current_audit(desk: Desk) -> Audit:
    reading = desk.clock.reading()
    return audit(desk.game, reading.elapsed_ms if reading else None)
