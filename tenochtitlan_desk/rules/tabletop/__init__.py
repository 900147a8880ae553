"""Score pads for the table games. A pad is a game of its own in the journal, unknown to the yard game."""
