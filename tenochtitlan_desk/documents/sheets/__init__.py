"""Reads paper sheets that were typed into a spreadsheet."""
