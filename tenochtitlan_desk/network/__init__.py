"""Sockets: TLS, pairing, discovery, dialling and listening, on a thread of their own.

Only `address`, `orders`, `events` and `thread` are light enough to be imported before the first frame.
"""
