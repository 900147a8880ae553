"""Tenochtitlan Desk. No Python name is public: docs/command-line.md says what programs may rely on."""

__version__ = "4.0.0"
