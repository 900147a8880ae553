"""How the children of one district decide and work."""
