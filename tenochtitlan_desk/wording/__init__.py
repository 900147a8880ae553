"""Turns codes and English source texts into the user's language."""

from tenochtitlan_desk.wording.catalogue import LANGUAGES, language, lookup, set_language, tr, trn
from tenochtitlan_desk.wording.posts import device_name, post_name, prize_name, prize_text, roof_name
from tenochtitlan_desk.wording.terms import (
    clock_text,
    colour_name,
    explain,
    finding_remedy,
    finding_text,
    game_name,
    gold_text,
    kind_name,
    lines_text,
    pricing_name,
    setting_name,
    side_name,
    stones_text,
    team_name,
)

__all__ = [
    "LANGUAGES",
    "clock_text",
    "colour_name",
    "device_name",
    "explain",
    "finding_remedy",
    "finding_text",
    "game_name",
    "gold_text",
    "kind_name",
    "language",
    "lines_text",
    "lookup",
    "post_name",
    "pricing_name",
    "prize_name",
    "prize_text",
    "roof_name",
    "set_language",
    "setting_name",
    "side_name",
    "stones_text",
    "team_name",
    "tr",
    "trn",
]
