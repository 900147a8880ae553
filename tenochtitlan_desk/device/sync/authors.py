"""Devices that are known only by their entries, because those came on a stick."""

from collections.abc import Collection

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.settings import Colour

ROLE_OF_KIND = {
    kind.__name__: role
    for role, kinds in (
        ("stand", [ev.TradeBooked]),
        ("base", [ev.SlipIssued, ev.RowPaid]),
        ("site", [ev.BuildingFounded, ev.FloorBegun, ev.FloorFinished, ev.RoofSet, ev.CityCounted]),
    )
    for kind in kinds
}
"""The kinds of entry that record play, and the role that writes each."""


def unpaired_authors(desk: Desk, known: Collection[str]) -> dict[str, tuple[str, tuple[Colour, ...]]]:
    """The likely role and the gutters of each device that wrote in the current game and is not `known`."""
    if (state := desk.state) is None:
        return {}
    roles: dict[str, str] = {}
    for (game, _), stream in desk.history.streams.items():
        last = next(reversed(stream.entries.values()))
        if game in state.game.members and last.device not in known:
            roles[last.device] = ROLE_OF_KIND.get(last.kind) or roles.get(last.device, "")
    authors = {}
    for device in roles.keys() - dismissed(desk) if roles else ():
        colours = tuple(
            colour
            for colour, gutter in state.gutters.items()
            if any(shift.opening and shift.opening.entry.device == device for shift in gutter.shifts.values())
        )
        authors[device] = (
            "master" if device == state.master else "stand" if colours else roles[device],
            colours,
        )
    return authors


def dismiss_author(desk: Desk, device: str) -> None:
    desk.local.set("dismissed", [*dismissed(desk), device])


def dismissed(desk: Desk) -> list[str]:
    return desk.local.get("dismissed", list[str], [])
