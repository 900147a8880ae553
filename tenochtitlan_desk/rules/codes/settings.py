"""Refusal codes for a game's settings."""

from typing import Literal

SettingsCode = Literal[
    "setting_unknown",
    "setting_out_of_range",
    "setting_pricing",
    "setting_pallets",
    "setting_names",
    "setting_shades",
    "setting_teams",
    "setting_exchanges",
    "setting_text",
    "setting_choice",
    "people_too_few",
    "signals_out_of_order",
    "colours_alike",
    "teams_alike",
]
