"""Builds one device out of a desk and its links."""
