"""Stations in a browser: the seats that they can take, and the entries that admit and remove them."""
