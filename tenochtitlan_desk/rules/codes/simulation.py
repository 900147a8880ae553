"""Refusal codes for the simulator, the planner and the demo."""

from typing import Literal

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
