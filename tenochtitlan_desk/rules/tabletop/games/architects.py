"""Architekten des Westfrankenreichs."""

from tenochtitlan_desk.rules.tabletop.game import Count, Limit, TableGame, each, per_full

GAME = TableGame(
    "architects",
    rows=(
        Count("building_points", each(1)),
        Count("cathedral_points", each(1)),
        Count("virtue_points", each(1), "signed"),
        Count("debt_points", each(-1)),
        Count("gold", each(1)),
        Count("marble", each(1)),
        Count("coins", per_full(10, 1)),
        Count("prisoners", per_full(2, -1)),
    ),
    limits=(Limit("prisoners", 20),),
)
