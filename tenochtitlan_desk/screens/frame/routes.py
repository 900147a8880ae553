"""The pages that open without arguments. Each is imported when it is first opened, which keeps the start quick.

A page that needs arguments is built by its caller and handed to `Shell.show`.
"""

import importlib
from typing import Any, Literal, get_args

_Attention = Literal["findings"]
_Copies = Literal["backups", "stick"]
_Districts = Literal["building_site", "district_base", "final_count"]
_Frame = Literal["stop"]
_Games = Literal["games"]
_Joining = Literal["join", "link", "post", "welcome"]
_Master = Literal["clock", "districts", "journal", "level", "master", "messages"]
_Menu = Literal["checkup", "menu", "this_device"]
_Pads = Literal["pads"]
_Phones = Literal["from_phones", "network_check"]
_Planning = Literal["new_game", "plan", "printing", "roll_call"]
_Results = Literal["board", "ceremony", "evaluation"]
_Sheets = Literal["sheets", "typed_sheet"]
_Stand = Literal["overview", "practice", "stand"]
_Stations = Literal["stations"]
Route = Literal[
    _Attention,
    _Copies,
    _Districts,
    _Frame,
    _Games,
    _Joining,
    _Master,
    _Menu,
    _Pads,
    _Phones,
    _Planning,
    _Results,
    _Sheets,
    _Stand,
    _Stations,
]

_PACKAGES = {
    "screens.attention": _Attention,
    "screens.copies": _Copies,
    "screens.districts": _Districts,
    "screens.frame": _Frame,
    "screens.games": _Games,
    "screens.joining": _Joining,
    "screens.master": _Master,
    "screens.menu": _Menu,
    "pads": _Pads,
    "screens.phones": _Phones,
    "screens.planning": _Planning,
    "screens.results": _Results,
    "screens.sheets": _Sheets,
    "screens.stand": _Stand,
    "screens.stations": _Stations,
}


def page_class(route: Route) -> Any:
    """The route `final_count` leads to the class `FinalCountPage` in the module `final_count`."""
    package = next(name for name, routes in _PACKAGES.items() if route in get_args(routes))
    module = importlib.import_module(f"tenochtitlan_desk.{package}.{route}")
    return getattr(module, f"{route.title().replace('_', '')}Page")
