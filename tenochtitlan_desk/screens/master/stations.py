"""Every station, whatever serves it: its state, its code, and the keys to serve it here or on paper."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.phones.seats import SEATS, Seat, stand_seat
from tenochtitlan_desk.rules.posts import exchange_of
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.address_keypad import ask_address, stop_searching
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master import network_help
from tenochtitlan_desk.screens.master import station_codes as codes
from tenochtitlan_desk.screens.master.device_questions import offer_for_device
from tenochtitlan_desk.screens.master.phone_help import Status, status
from tenochtitlan_desk.screens.master.readiness import (
    Readiness,
    readiness,
    ready_count,
    ready_text,
    vacant_seats,
)
from tenochtitlan_desk.screens.master.stage import stage_of
from tenochtitlan_desk.screens.master.station_codes import Panel, Wifi, seat_name
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.screens.planning.plan import PlanPage
from tenochtitlan_desk.wording import colour_name, tr

_Shown = Literal["phones", "tablets", "laptop", "paper", "wifi", "rescue", "done"]
_OTHERS = [seat for seat in SEATS if seat.role != "stand"]
_HERE: dict[str, Route] = {
    "stand": "stand",
    "base": "district_base",
    "site": "building_site",
    "count": "final_count",
    "board": "board",
}


class _Row(Struct, frozen=True, kw_only=True):
    name: str
    gutters: list[Swatch]
    title: str
    checks: str
    ready: bool
    selected: bool
    has_device: bool


class _View(Struct, frozen=True, kw_only=True):
    summary: str
    rows: list[_Row]
    others: list[KeyView]
    status: Status | None
    tools: list[KeyView]
    panel: Panel
    keys: list[KeyView]


def _code_name(seat: Seat) -> str:
    return "_".join(["code", seat.role, *seat.colours])


class StationsPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picked: tuple[Seat | None, _Shown] | None = None
        self._there: set[str] = set()
        """The devices that the picked station had then. With a further one the code moves on."""
        self._rescue, self._since_ms = 0, self.desk.world.steady_ms()
        if "phones" in map(self._planned, vacant_seats(self.station)) and self.station.phones.leads:
            self.station.phones.open()

    def title(self) -> str:
        return tr("Stations")

    def _planned(self, seat: Seat) -> _Shown:
        if seat.role == "stand" and seat.colour:
            return exchange_of(self.desk.game.rules, seat.colour).device
        return "phones"

    def _devices_at(self, seat: Seat | None) -> set[str]:
        devices = self.station.network.state.devices
        return {
            d.id for d in devices if seat and d.in_reach and (d.role, d.colours) == (seat.role, seat.colours)
        }

    def _shown(self) -> tuple[Seat | None, _Shown]:
        seat, shown = self._picked or (None, "done")
        if self._picked and (shown != "phones" or self._devices_at(seat) <= self._there):
            return seat, shown
        wanting = vacant_seats(self.station)
        if seat and seat.role == "base":
            wanting[:0] = [one for one in _OTHERS if one.role == "base" and not self._devices_at(one)]
        return (wanting[0], self._planned(wanting[0])) if wanting else (None, "done")

    def _pick(self, seat: Seat | None, shown: _Shown) -> None:
        self._rescue += self._picked == (None, "rescue")
        self._picked, self._there = (seat, shown), self._devices_at(seat)

    def view(self) -> _View:
        seat, shown = self._shown()
        waited_ms = self.desk.world.steady_ms() - self._since_ms
        return _View(
            summary=ready_text(self.station),
            rows=[self._row(row, seat) for row in readiness(self.station)],
            others=keys_of(self._others(seat)),
            status=status(self.station, waited_ms) if self.station.phones.is_open else None,
            tools=keys_of(self._tools(shown)),
            panel=self._panel(seat, shown),
            keys=keys_of(self._keys(seat, shown)),
        )

    def _row(self, row: Readiness, shown: Seat | None) -> _Row:
        seat = row.seat
        # A check is never broken over two lines.
        checks = (f"{'✓' if check.ok else '✗'} {check.text}".replace(" ", "\u00a0") for check in row.checks)
        return _Row(
            name=_code_name(seat) if seat else "",
            gutters=[swatch(self.desk.game.rules, c) for c in seat.colours if seat.role == "stand"]
            if seat
            else [],
            title=row.title,
            checks="   ".join(checks),
            ready=row.ready,
            selected=seat is not None and seat == shown,
            has_device=bool(row.device),
        )

    def _others(self, shown: Seat | None) -> Iterator[Offer]:
        for seat in _OTHERS:
            name, pick = seat_name(self.station, seat), partial(self._pick, seat, "phones")
            yield Offer(
                _code_name(seat), "✓ " * bool(self._devices_at(seat)) + name, pick, selected=seat == shown
            )

    def _tools(self, shown: _Shown) -> Iterator[Offer]:
        phones = self.station.phones
        yield Offer("showCode", tr("Tablets"), self._pair, selected=shown == "tablets")
        yield Offer(
            "code_wifi", tr("Wi-Fi code"), partial(self._pick, None, "wifi"), selected=shown == "wifi"
        )
        if phones.rescues():
            yield Offer("code_rescue", tr("Rescue code"), partial(self._pick, None, "rescue"), tone="warning")
        yield Offer("checkNetwork", tr("Network check"), self._check_network)
        yield Offer("phoneHelp", tr("Help"), partial(network_help.causes, self.shell))
        if phones.is_open:
            yield Offer("phoneAddress", tr("Address"), partial(network_help.offer_addresses, self.shell))

    def _panel(self, seat: Seat | None, shown: _Shown) -> Panel:
        if shown == "tablets":
            return codes.tablet_panel(self.station)
        if shown == "wifi":
            return codes.wifi_panel(self.station)
        if shown == "rescue" and self.station.phones.rescues():
            return codes.rescue_panel(self.station, self._rescue)
        if seat is None:
            counting = tr("Each helper with a device now counts the gutter and confirms it there.")
            steps = tr("To see a station's code or serve it here, tap it.")
            steps = steps if ready_count(self.station) == len(COLOURS) else f"{counting} {steps}"
            return Panel(caption=tr("Every exchange is served"), steps=steps)
        if shown == "phones":
            return codes.phone_panel(self.station, seat)
        steps = tr("The helper reads the prices off the mat, and now and then calls the stock out to you.")
        here = tr("This exchange trades on this laptop.")
        return Panel(caption=seat_name(self.station, seat), steps=steps if shown == "paper" else here)

    def _keys(self, seat: Seat | None, shown: _Shown) -> Iterator[Offer]:
        shell, state = self.shell, self.station.network.state
        if shown == "done":
            yield Offer("done", tr("Next"), shell.go_home, tone="primary")
        if shown == "phones" and not self.station.phones.is_open:
            yield Offer("openPort", tr("Let phones in"), self._open_port, tone="primary")
        if shown == "tablets":
            if not state.code:
                yield Offer("showCode", tr("Show the code"), self._pair, tone="primary")
            if state.code or state.calls or state.pairing_trouble:
                yield Offer("hideCode", tr("End pairing"), partial(stop_searching, shell))
            hint = tr("The device shows it under Connection, once the code is entered there.")
            ask = partial(ask_address, shell, tr("The other device's address"), hint)
            yield Offer("enterAddress", tr("Type a tablet's address"), ask)
        if seat is None:
            return
        ways: list[tuple[Route, str]] = [(_HERE[seat.role], tr("Serve here"))]
        if seat.role == "stand":
            ways += [
                ("level", tr("Enter the stock") if shown == "paper" else tr("Paper instead")),
                ("typed_sheet", tr("Type a sheet in")),
            ]
        for route, text in ways:
            name = f"{route}_{seat.colour}" if seat.colour else f"go_{route.removeprefix('building_')}"
            yield Offer(name, text, partial(self._serve, route, seat))
        if seat.role == "stand":
            if shown != "phones":
                yield Offer("phoneCode", tr("Code for a phone"), partial(self._pick, seat, "phones"))
            elif len(seat.colours) < len(COLOURS):
                yield Offer("addGutter", tr("+ gutter"), partial(self._ask_for_gutter, seat))

    def _serve(self, route: Route, seat: Seat) -> None:
        """Of several gutters the leader names one, and the page that opens has tabs for the others."""
        preparing = games.is_unplayed(self.desk) and stage_of(self.desk) != "playing"
        if route == "level" and preparing and self._planned(seat) != "paper":
            self.shell.show(plan := PlanPage(self.shell))
            plan.put_on_paper(seat.colours)
            return

        def serve(colour: Colour | None) -> None:
            self.station.change_profile(colour=colour or self.station.profile.colour)
            self.shell.open(route)

        if not seat.others:
            serve(seat.colour)
            return
        options = [
            Option(colour_name(self.desk.game.rules, c), partial(serve, c), "plain") for c in seat.colours
        ]
        self.shell.ask(Choice(tr("Which gutter?"), "", options))

    def _ask_for_gutter(self, seat: Seat) -> None:
        """For a helper who takes over more than the plan foresaw."""
        seats = {c: stand_seat([*seat.colours, c]) for c in COLOURS if c not in seat.colours}
        options = [
            Option(colour_name(self.desk.game.rules, colour), partial(self._pick, larger, "phones"), "plain")
            for colour, larger in seats.items()
        ]
        self.shell.ask(Choice(tr("Which other gutter does this phone serve?"), "", options))

    def _pair(self) -> None:
        if not self.station.network.state.code:
            self.station.network.open_pairing()
        self._pick(None, "tablets")

    def _open_port(self) -> None:
        self.station.phones.open()
        self._since_ms = self.desk.world.steady_ms()

    def _check_network(self) -> None:
        self._open_port()
        self.shell.open("network_check")

    @action
    def use(self, name: str) -> None:
        seat, shown = self._shown()
        take([*self._others(seat), *self._tools(shown), *self._keys(seat, shown)], name)

    @action
    def pick_row(self, index: Index, more: bool) -> None:
        for row in readiness(self.station)[index : index + 1]:
            if row.device and (more or row.seat is None):
                offer_for_device(
                    self.shell, row.device, row.seat.colours if row.seat and row.seat.role == "stand" else ()
                )
            elif row.seat:
                self._pick(row.seat, self._planned(row.seat))

    @action
    def set_wifi(self, name: str, password: str) -> None:
        self.desk.local.set("wifi", Wifi(name, password))
