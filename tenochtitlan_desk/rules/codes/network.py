"""Refusal codes for pairing and links."""

from typing import Literal

NetworkCode = Literal[
    "bad_address",
    "loopback_only",
    "bad_code",
    "wrong_code",
    "too_many_tries",
    "code_expired",
    "pairing_closed",
    "no_master_found",
    "unreachable",
    "turned_away",
    "not_paired",
    "removed",
    "pairing_not_stored",
    "too_many_devices",
    "only_master_pairs",
    "master_shows_code",
    "device_unknown",
    "peer_unpaired",
    "peer_removed",
    "peer_oversized",
    "peer_malformed",
    "peer_flooding",
    "peer_newer",
    "peer_older",
    "listen_failed",
    "key_unusable",
    "network_failed",
    "own_address",
]
