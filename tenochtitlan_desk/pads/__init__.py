"""Score pads for the table games, from their rules to their screens. Nothing but the command line imports this."""
