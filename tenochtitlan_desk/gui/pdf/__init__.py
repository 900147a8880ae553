"""Draws the print kit and the final report."""
