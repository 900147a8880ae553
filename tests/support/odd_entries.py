"""Entries that no desk of this version writes."""

from unittest.mock import patch

from tenochtitlan_desk.desk import desk as desk_module
from tenochtitlan_desk.rules.entry import Entry, line_of


def write_unchecked(desk, event):
    """As another version would write it."""
    with patch.object(desk_module, "is_understood", lambda _: True):
        return desk.write(event)


def odd_entry(game, event, **envelope):
    fields = {"stream": "odd", "seq": 1, "lamport": 1, "device": "odd", "wall_ms": 0, "game_ms": None}
    body = line_of(event).decode()
    return Entry(game=game, kind=type(event).__name__, version=1, body=body, **fields | envelope)
