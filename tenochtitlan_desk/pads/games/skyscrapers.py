"""Skyscrapers. Its counts come from a running log; see ../log.py."""

from tenochtitlan_desk.pads.game import Item, Limit, TableGame, each

ACTIONS_A_TURN = 3
HAND = {players: 2 + building_cards for players, building_cards in {2: 15, 3: 12, 4: 9}.items()}
"""The cards that each player starts with, the two foundation cards included, by number of players."""

GAME = TableGame(
    "skyscrapers",
    rows=(
        Item("top_connections", each(2), logged=True),
        Item("top_workers", each(2), logged=True),
        Item("connections", each(1), logged=True),
        Item("workers", each(1), logged=True),
        Item("fallen", each(-5), logged=True),
        Item("last_card", each(5), "flag", logged=True),
        Item("cards_left", each(-1)),
        Item("highest_worker", each(5), "flag"),
        Item("collapsed", kind="flag", logged=True),
    ),
    limits=(
        Limit("cards_left", max(HAND.values())),
        Limit("last_card", 0, used=lambda has: has["last_card"] * has["cards_left"]),
        Limit("highest_worker", 1, shared=True),
    ),
    players=range(min(HAND), max(HAND) + 1),
    loses="collapsed",
    end_rows=("last_card", "cards_left", "highest_worker"),
)
