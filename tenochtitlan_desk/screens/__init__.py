"""What each screen shows and does, without Qt. docs/screens.md says how one is made."""
