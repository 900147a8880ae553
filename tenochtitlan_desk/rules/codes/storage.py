"""Refusal codes for the data folder, journal files and the system."""

from typing import Literal

StorageCode = Literal[
    "output_lost",
    "no_game_in_folder",
    "self_check_failed",
    "self_check_differs",
    "screenshot_not_saved",
    "write_failed",
    "journal_unusable",
    "journal_damaged",
    "journal_foreign",
    "journal_newer",
    "already_open",
    "system_refused",
    "file_damaged",
    "file_foreign",
    "file_newer",
    "file_too_large",
    "file_missing",
    "file_unreadable",
    "file_unwritable",
    "stick_gone",
]
