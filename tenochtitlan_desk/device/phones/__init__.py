"""Stations in a browser, as the master knows them: who is admitted, to what, and what they may write."""
