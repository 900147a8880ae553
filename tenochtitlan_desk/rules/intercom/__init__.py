"""Calls from the stations and messages from the leader. Both are called notes."""
