"""Sumera."""

from tenochtitlan_desk.pads.game import Formula, Item, Limit, TableGame

GAME = TableGame(
    "sumera",
    rows=(
        Item("fields"),
        Item("free_figures"),
        Item("marriages"),
        Formula("realm", lambda has: (has["fields"] + has["free_figures"]) * 2 * has["marriages"]),
    ),
    limits=(
        Limit("fields", 30),
        # A marriage under another player's hut counts too, so figures limit marriages and the 3 huts do not.
        Limit("figures", 8, used=lambda has: has["free_figures"] + has["marriages"]),
    ),
    players=range(2, 5),
)
