"""Whether this device is fit for a game, and its log for when it was not."""
