"""Screens for getting a device and a game ready."""
