"""Screens of the helper at an exchange."""
