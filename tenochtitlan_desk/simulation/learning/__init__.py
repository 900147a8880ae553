"""Measures assumptions from the journal of a played game."""
