"""This device's side of syncing: its peers, what they hold, and which game they play."""
