"""Nova Roma."""

from tenochtitlan_desk.rules.tabletop.game import Count, Formula, Limit, TableGame, each

GAME = TableGame(
    "nova-roma",
    rows=(
        Count("ship_points", each(1)),
        Count("contract_points", each(1)),
        Count("majority_points", each(1)),
        Count("chariots", each(3)),
        Count("finished_markers", each(5)),
        Count("follower_points", each(1)),
        Count("animal_points", each(1)),
        Count("mosaic_row1", each(2)),
        Count("mosaic_row2", each(3)),
        Count("mosaic_row3", each(5)),
        Count("mosaic_line_points", each(1)),
        Count("goods"),
        Count("coins"),
        Formula("goods_and_coins", lambda has: (has["goods"] + has["coins"]) // 4),
        Count("influence"),
        Count("craftsmen"),
        Formula("influence_and_craftsmen", lambda has: (has["influence"] + has["craftsmen"]) // 2),
        Count("first_player", each(2), "flag"),
    ),
    limits=(
        Limit("chariots", 5, shared=True),
        Limit("finished_markers", 3),
        Limit("influence", 8),
        *(Limit(f"mosaic_row{row}", 3) for row in (1, 2, 3)),
        Limit("first_player", 1, shared=True),
    ),
)
