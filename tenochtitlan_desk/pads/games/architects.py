"""Architekten des Westfrankenreichs."""

from tenochtitlan_desk.pads.game import Item, Limit, TableGame, each, per_full

GAME = TableGame(
    "architects",
    rows=(
        Item("building_points", each(1)),
        Item("cathedral_points", each(1)),
        Item("virtue_points", each(1), "signed"),
        Item("debt_points", each(-1)),
        Item("gold", each(1)),
        Item("marble", each(1)),
        Item("coins", per_full(10, 1)),
        Item("prisoners", per_full(2, -1)),
    ),
    limits=(Limit("prisoners", 20),),
)
