"""Booking paper sheets, from a file or typed in."""
