"""Every code that a refusal can have. The catalogue words each one as `refusal.CODE`."""

from typing import Literal

# Refusal codes for rules files, sheets, exports and the print kit.

DocumentsCode = Literal[
    "paper_is_folder",
    "paper_no_folder",
    "sheet_column_unknown",
    "sheet_not_text",
    "rules_file_name_taken",
    "paper_missing",
    "paper_unreadable",
    "paper_unwritable",
    "paper_too_large",
    "paper_not_text",
    "rules_file_syntax",
    "rules_file_format",
    "rules_file_newer",
    "sheet_old_or_locked",
    "sheet_damaged",
    "sheet_no_heading",
    "sheet_several_tabs",
    "sheet_too_wide",
    "sheet_too_long",
    "sheet_empty",
    "sheet_open_quote",
    "sheet_extra_cell",
    "sheet_column_missing",
    "sheet_column_twice",
    "sheet_cell_empty",
    "sheet_cell_colour",
    "sheet_cell_action",
    "sheet_cell_kind",
    "sheet_cell_roof",
    "sheet_cell_number",
    "sheet_count_with_gold",
    "sheet_roof_without_floor",
    "sheet_formula_error",
    "sheet_own_export",
    "sheet_unknown",
    "sheet_shift_unknown",
    "sheet_too_few_stones",
    "rules_file_name_key",
    "rules_file_name_long",
    "rules_file_name_empty",
    "rules_file_name_lines",
    "rules_file_name_twice",
    "sheet_numbers",
    "sheet_locked",
    "sheet_swells",
    "sheet_tab_hidden",
    "sheet_rows_on_tab",
    "sheet_row_above_heading",
    "sheet_second_table",
    "sheet_row_hidden",
    "sheet_cell_unseen",
    "sheet_merged_number",
    "sheet_row_cancelled",
    "sheet_all_cancelled",
    "sheet_column_matters",
    "sheet_amount_differs",
    "sheet_total_or_entry",
    "sheet_minutes_fall",
    "sheet_problems",
    "sheet_choice_open",
    "sheet_colour_differs",
    "sheet_roofs_unclear",
    "sheet_figure_differs",
    "sheet_sign_differs",
    "rules_file_quotes",
    "sheet_on_tab",
    "sheet_repeats_booked",
    "export_ending",
    "certificates_ending",
    "brick_out_of_range",
]


# Refusal codes for trading, building, counting and the clock.

GameCode = Literal[
    "lot_out_of_range",
    "too_few_stones",
    "gutter_empty",
    "stock_out_of_range",
    "gold_out_of_range",
    "too_many_floors",
    "roof_needs_floor",
    "too_few_colours",
    "no_floor_begun",
    "building_closed",
    "floor_unfinished",
    "building_unknown",
    "too_many_buildings",
    "count_changed",
    "district_uncounted",
    "district_counted_twice",
    "later_steps_first",
    "no_slips_left",
    "no_rows_left",
    "too_few_rows",
    "game_over",
    "after_horn",
    "after_build_stop",
    "count_needed",
    "price_changed",
    "trade_unknown",
    "already_void",
    "stones_gone",
    "no_game",
    "name_too_long",
    "practice_not_joined",
    "station_stopped",
    "list_too_short",
    "strays_changed",
    "strays_out_of_range",
    "clock_started",
    "clock_not_started",
    "clock_is_masters",
    "time_out_of_range",
    "entry_too_large",
    "entry_invalid",
    "number_out_of_range",
    "bad_time",
]


# Refusal codes for calls, messages and handing over the master role.

IntercomCode = Literal[
    "only_stations_call",
    "only_master_sends",
    "message_empty",
    "message_too_long",
    "no_recipient",
    "master_in_reach",
]


# Refusal codes for pairing, links and the choice of a game.

NetworkCode = Literal[
    "finished_not_joined",
    "only_looking",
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


# Refusal codes for the score pads.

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


# Refusal codes for stations in a browser. None needs facts, so a page can word each one itself.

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


# Refusal codes for a game's settings.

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


# Refusal codes for the simulator, the planner and the demo.

SimulationCode = Literal[
    "games_out_of_range",
    "assumption_unknown",
    "assumption_wrong",
    "players_wrong",
    "real_game_in_folder",
    "speed_out_of_range",
    "real_game_runs",
    "wish_out_of_range",
    "wish_unmet",
    "no_plan",
    "plan_is_played",
    "new_kit_needed",
    "rules_file_ending",
]


# Refusal codes for the data folder, journal files and the system.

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


Code = (
    DocumentsCode
    | GameCode
    | IntercomCode
    | NetworkCode
    | PadsCode
    | PhonesCode
    | SettingsCode
    | SimulationCode
    | StorageCode
)
