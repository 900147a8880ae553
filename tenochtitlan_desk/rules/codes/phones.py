"""Refusal codes for stations in a browser. None needs facts, so a page can word each one itself."""

from typing import Literal

PhonesCode = Literal[
    "phone_invitation_lapsed",
    "phone_unknown",
    "phone_removed",
    "phone_game_unknown",
    "phone_not_master",
    "phone_too_many",
    "phone_wrong_seat",
    "phone_foreign",
    "phone_oversized",
    "phone_malformed",
    "phone_flooding",
    "phone_page_older",
    "phone_page_newer",
    "phone_not_stored",
    "phone_entry_forbidden",
    "phone_entry_foreign",
    "phone_entry_unreadable",
    "phone_entry_counter",
    "phone_entry_other_game",
    "phone_entry_differs",
    "phone_port_taken",
    "phone_no_network",
    "phones_need_master",
    "phone_trial_running",
    "phone_check_over",
]
