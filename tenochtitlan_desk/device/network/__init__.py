"""Keeps this device's journal in step with the other devices', and knows how each of them stands."""
