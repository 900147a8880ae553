"""Getting phones through to the laptop: the network check, the help, and a lost laptop."""
