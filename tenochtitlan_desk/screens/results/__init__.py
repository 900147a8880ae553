"""Screens that the children watch, and the leader's figures after the game."""
