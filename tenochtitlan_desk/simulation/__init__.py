"""Simulated districts that play whole games through `rules`. Nothing here knows a price or a score."""
