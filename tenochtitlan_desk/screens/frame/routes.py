"""The pages that open without arguments. Each is imported when it is first opened, which keeps the start quick.

A page that needs arguments is built by its caller and handed to `Shell.show`.
"""

import importlib
from typing import Any, Literal, get_args

_Districts = Literal["building_site", "district_base", "final_count"]
_Frame = Literal["stop"]
_Intercom = Literal["messages"]
_Joining = Literal["join", "post"]
_Master = Literal[
    "clock",
    "districts",
    "findings",
    "journal",
    "level",
    "master",
    "network_check",
    "stations",
]
_Pads = Literal["pads"]
_Planning = Literal["new_game", "plan", "roll_call"]
_Rescue = Literal["backups", "from_phones", "sheets", "stick", "typed_sheet"]
_Results = Literal["board", "ceremony", "evaluation"]
_Setup = Literal["checkup", "games", "link", "menu", "printing", "this_device", "welcome"]
_Stand = Literal["overview", "practice", "stand"]
Route = Literal[
    _Districts, _Frame, _Intercom, _Joining, _Master, _Pads, _Planning, _Rescue, _Results, _Setup, _Stand
]

_FOLDERS = {
    "districts": _Districts,
    "frame": _Frame,
    "intercom": _Intercom,
    "joining": _Joining,
    "master": _Master,
    "pads": _Pads,
    "planning": _Planning,
    "rescue": _Rescue,
    "results": _Results,
    "setup": _Setup,
    "stand": _Stand,
}


def page_class(route: Route) -> Any:
    """The route `final_count` leads to the class `FinalCountPage` in the module `final_count`."""
    folder = next(name for name, routes in _FOLDERS.items() if route in get_args(routes))
    module = importlib.import_module(f"tenochtitlan_desk.screens.{folder}.{route}")
    return getattr(module, f"{route.title().replace('_', '')}Page")
