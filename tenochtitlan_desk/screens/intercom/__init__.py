"""Calls, messages, alerts and the pause: how the leader and the stations reach each other."""
