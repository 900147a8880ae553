"""Score pads for the table games."""
