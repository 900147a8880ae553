"""Whether an entry means anything to this version, in a yard game or on a score pad."""

import msgspec

from tenochtitlan_desk.rules.entry import Entry, decode_entry, line_of
from tenochtitlan_desk.rules.events import event_of
from tenochtitlan_desk.rules.tabletop.events import pad_event_of


def is_understood(entry: Entry) -> bool:
    """Both the envelope and the body can be read back."""
    try:
        decode_entry(line_of(entry))
    except msgspec.DecodeError:
        return False
    return event_of(entry) is not None or pad_event_of(entry) is not None
