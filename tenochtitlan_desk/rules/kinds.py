"""Every kind of entry that this version can read, and the one way from an entry to its body.

A kind is stored under the name of its class. Games use the subclasses of `events.Event`; score pads, the intercom,
the phones' register and the notes on strays are journals beside the games, each with kinds of its own.
"""

from collections.abc import Callable
from typing import get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import (
    HIGHEST_COUNTER,
    LONGEST_ENTRY_ID,
    Entry,
    decode_entry,
    line_of,
    short_name,
)
from tenochtitlan_desk.rules.intercom.events import IntercomEvent
from tenochtitlan_desk.rules.pad_events import PadEvent
from tenochtitlan_desk.rules.phones import RegisterEvent

_KINDS = (*ev.KINDS, *get_args(PadEvent | IntercomEvent | RegisterEvent | ev.StrayNote))
_DECODERS: dict[str, Callable[[str], Struct]] = {
    kind.__name__: msgspec.json.Decoder(kind).decode for kind in _KINDS
}
_STEPS = (ev.TradeBooked, ev.TradeVoided, ev.StockCounted)


def body_of(entry: Entry) -> Struct | None:
    """None for an entry to set aside: damaged, of an unknown kind or version, or with a counter beyond all play."""
    decode = _DECODERS.get(entry.kind)
    if decode is None or entry.version != ev.VERSION or entry.lamport > HIGHEST_COUNTER:
        return None
    try:
        body = decode(entry.body)
    except (msgspec.DecodeError, RecursionError):
        return None
    # Later entries copy these two fields, so an impossible value would be handed on for good.
    if isinstance(body, _STEPS) and (
        not 0 <= body.after_sheet <= entry.lamport or len(body.shift) > LONGEST_ENTRY_ID
    ):
        after_sheet = min(max(body.after_sheet, 0), entry.lamport)
        return replace(body, shift=short_name(body.shift), after_sheet=after_sheet)
    return body


def event_of(entry: Entry) -> ev.Event | None:
    """The body, if it is one that belongs in a yard game."""
    body = body_of(entry)
    return body if isinstance(body, ev.Event) else None


def is_understood(entry: Entry) -> bool:
    """Both the envelope and the body can be read back."""
    try:
        decode_entry(line_of(entry))
    except msgspec.DecodeError:
        return False
    return body_of(entry) is not None
