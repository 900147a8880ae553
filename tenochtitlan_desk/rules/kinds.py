"""Whether an entry means anything to this version, in a game or in a journal beside the games."""

import msgspec

from tenochtitlan_desk.rules.entry import Entry, decode_entry, line_of
from tenochtitlan_desk.rules.events import event_of
from tenochtitlan_desk.rules.intercom.events import intercom_event_of
from tenochtitlan_desk.rules.phones.events import register_event_of
from tenochtitlan_desk.rules.strays import stray_event_of
from tenochtitlan_desk.rules.tabletop.events import pad_event_of

_READERS = (event_of, pad_event_of, intercom_event_of, register_event_of, stray_event_of)


def is_understood(entry: Entry) -> bool:
    """Both the envelope and the body can be read back."""
    try:
        decode_entry(line_of(entry))
    except msgspec.DecodeError:
        return False
    return any(read(entry) is not None for read in _READERS)
