"""Refusal codes for the score pads."""

from typing import Literal

PadsCode = Literal[
    "pad_game_unknown",
    "pad_key_unknown",
    "pad_key_repeated",
    "pad_count_unreadable",
    "pad_count_out_of_range",
    "pad_players_out_of_range",
    "pad_unknown",
    "pad_step_misplaced",
    "pad_nothing_to_undo",
    "pad_over",
    "pad_not_finished",
    "pad_card_impossible",
    "pad.architects.prisoners",
    "pad.sumera.fields",
    "pad.sumera.figures",
    "pad.nova-roma.chariots",
    "pad.nova-roma.finished_markers",
    "pad.nova-roma.first_player",
    "pad.nova-roma.influence",
    "pad.nova-roma.mosaic_row1",
    "pad.nova-roma.mosaic_row2",
    "pad.nova-roma.mosaic_row3",
    "pad.skyscrapers.cards_left",
    "pad.skyscrapers.last_card",
    "pad.skyscrapers.highest_worker",
]
