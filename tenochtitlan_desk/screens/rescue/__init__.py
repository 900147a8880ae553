"""Screens for when a device or the network has failed: stick, paper and backups."""
