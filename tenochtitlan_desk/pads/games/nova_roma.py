"""Nova Roma."""

from tenochtitlan_desk.pads.game import Formula, Item, Limit, TableGame, each

GAME = TableGame(
    "nova-roma",
    rows=(
        Item("ship_points", each(1)),
        Item("contract_points", each(1)),
        Item("majority_points", each(1)),
        Item("chariots", each(3)),
        Item("finished_markers", each(5)),
        Item("follower_points", each(1)),
        Item("animal_points", each(1)),
        Item("mosaic_row1", each(2)),
        Item("mosaic_row2", each(3)),
        Item("mosaic_row3", each(5)),
        Item("mosaic_line_points", each(1)),
        Item("goods"),
        Item("coins"),
        Formula("goods_and_coins", lambda has: (has["goods"] + has["coins"]) // 4),
        Item("influence"),
        Item("craftsmen"),
        Formula("influence_and_craftsmen", lambda has: (has["influence"] + has["craftsmen"]) // 2),
        Item("first_player", each(2), "flag"),
    ),
    limits=(
        Limit("chariots", 5, shared=True),
        Limit("finished_markers", 3),
        Limit("influence", 8),
        *(Limit(f"mosaic_row{row}", 3) for row in (1, 2, 3)),
        Limit("first_player", 1, shared=True),
    ),
)
