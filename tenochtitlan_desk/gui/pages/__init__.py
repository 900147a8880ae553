"""One view model per screen. docs/screens.md says how they are made."""
