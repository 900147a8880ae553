"""Refusal codes for the simulator and the demo."""

from typing import Literal

SimulationCode = Literal[
    "games_out_of_range",
    "assumption_unknown",
    "assumption_wrong",
    "players_wrong",
    "real_game_in_folder",
    "speed_out_of_range",
    "real_game_runs",
]
