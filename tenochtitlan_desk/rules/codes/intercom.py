"""Refusal codes for calls, messages and handing over the master role."""

from typing import Literal

IntercomCode = Literal[
    "only_stations_call",
    "only_master_sends",
    "message_empty",
    "message_too_long",
    "no_recipient",
    "master_in_reach",
]
