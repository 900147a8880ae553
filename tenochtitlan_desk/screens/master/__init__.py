"""Screens of the leader during a game."""
