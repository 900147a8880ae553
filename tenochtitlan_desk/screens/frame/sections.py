"""What the leader's pages are called, and which of them lie side by side as tabs."""

from tenochtitlan_desk.screens.frame.offers import KeyView
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.wording import tr

_SECTIONS: tuple[tuple[Route, ...], ...] = (
    ("journal", "findings", "districts"),
    ("final_count", "ceremony", "evaluation"),
    ("stick", "sheets", "backups"),
)


def route_name(route: Route) -> str:
    return {
        "journal": tr("Journal"),
        "findings": tr("Findings"),
        "districts": tr("Districts"),
        "final_count": tr("Final count"),
        "ceremony": tr("Ceremony"),
        "evaluation": tr("Evaluation"),
        "stick": tr("USB stick"),
        "sheets": tr("Paper sheets"),
        "backups": tr("Backups"),
        "stations": tr("Stations"),
        "games": tr("Games"),
        "board": tr("Board"),
        "printing": tr("Print kit"),
        "overview": tr("All exchanges"),
        "practice": tr("Practise"),
        "pads": tr("Table games"),
        "link": tr("Connection"),
        "checkup": tr("Device check"),
        "post": tr("Change post"),
        "welcome": tr("Change role"),
    }[route]


def section_tabs(page: str) -> list[KeyView]:
    routes = next((routes for routes in _SECTIONS if page in routes), ())
    return [KeyView(name=route, text=route_name(route), selected=route == page) for route in routes]
