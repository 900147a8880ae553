"""Computes the state of a game from its entries, in whatever order they arrive."""
