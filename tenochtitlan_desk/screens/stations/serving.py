"""Serving a post from the leader's laptop: its own screen, a stock that is called out, or a sheet to type."""

from collections.abc import Iterator
from functools import partial

from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.posts import exchange_of
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.plan import PlanPage
from tenochtitlan_desk.wording import colour_name, tr

_HERE: dict[str, Route] = {
    "stand": "stand",
    "base": "district_base",
    "site": "building_site",
    "count": "final_count",
    "board": "board",
}


def is_on_paper(state: GameState, seat: Seat) -> bool:
    return any(state.gutters[c].calls or exchange_of(state.rules, c).device == "paper" for c in seat.colours)


def serving_keys(shell: Shell, seat: Seat) -> Iterator[Offer]:
    ways: list[tuple[Route, str]] = [(_HERE[seat.role], tr("Serve here"))]
    if seat.role == "stand":
        on_paper = is_on_paper(shell.app.desk.game, seat)
        ways += [
            ("level", tr("Enter the stock") if on_paper else tr("Paper instead")),
            ("typed_sheet", tr("Type a sheet")),
        ]
    for route, text in ways:
        name = f"{route}_{seat.colour}" if seat.colour else f"go_{route.removeprefix('building_')}"
        yield Offer(name, text, partial(serve_from_here, shell, route, seat))


def serve_from_here(shell: Shell, route: Route, seat: Seat) -> None:
    """Of several gutters the leader names one, and the page that opens has tabs for the others."""
    app, state = shell.app, shell.app.desk.game
    if route == "level" and not state.has_begun and not is_on_paper(state, seat):
        shell.show(plan := PlanPage(shell))
        plan.put_on_paper(seat.colours)
        return

    def serve(colour: Colour | None) -> None:
        app.change_profile(colour=colour or app.profile.colour)
        shell.open(route)

    if not seat.others:
        serve(seat.colour)
        return
    options = [Option(colour_name(state.rules, c), partial(serve, c), "plain") for c in seat.colours]
    shell.ask(Choice(tr("Which gutter?"), "", options))
