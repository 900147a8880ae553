"""The master's home: the four gutters, their rates over time, the devices, and the way to everything else."""

from msgspec import Struct

from tenochtitlan_desk.device.network.network_state import Device
from tenochtitlan_desk.device.result import count_doubts
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master.device_findings import device_findings
from tenochtitlan_desk.screens.master.readiness import ready_count
from tenochtitlan_desk.screens.parts.device_text import contact_text, device_title
from tenochtitlan_desk.screens.stand.overview import GutterCard, gutter_cards
from tenochtitlan_desk.wording import colour_name, tr

_STEPS = 90
"""The chart's resolution over the length of a game."""
_LONGEST_LABEL = 7

_Points = list[tuple[float, int]]


class _Line(Struct, frozen=True):
    name: str
    shade: str
    points: _Points


class _Device(Struct, frozen=True):
    title: str
    contact: str
    good: bool
    warning: bool


class _View(Struct, frozen=True):
    gutters: list[GutterCard]
    lines: list[_Line]
    minutes: float
    rate_range: tuple[int, int]
    devices: list[_Device]
    ready: str
    findings: int
    next_page: Route | None
    last_page: Route


def _rates(state: GameState) -> dict[Colour, _Points]:
    """(minute, rate): the last rate of each step of the chart, where it differs from the one before."""
    histories = {colour: stock_history(state, colour) for colour in COLOURS}
    step = max(state.rules.minutes * MINUTE_MS, *(history[-1][0] for history in histories.values())) // _STEPS
    rates: dict[Colour, _Points] = {}
    for colour, history in histories.items():
        points = rates[colour] = []
        for index, stock in {-(-at // step): stock for at, stock in history}.items():
            if not points or points[-1][1] != rate(state.rules, stock):
                points.append((round(index * step / MINUTE_MS, 2), rate(state.rules, stock)))
    return rates


def _label(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"


class MasterPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rates = Derived(_rates, may_lag=True)
        self._findings = Derived(findings, may_lag=True)

    def title(self) -> str:
        return " · ".join(filter(None, [tr("Master"), self.desk.game.game.name]))

    def view(self) -> _View:
        state, rules = self.desk.game, self.desk.game.rules
        rates, reading, ready = self._rates.of(state), self.desk.clock.reading(), ready_count(self.station)
        played = min(reading.elapsed_ms // 15_000 / 4, rules.minutes) if reading else 0
        now = max(played, *(points[-1][0] for points in rates.values()))
        seen = {value for points in rates.values() for _, value in points}
        network = self.station.network.state
        devices = sorted(network.devices, key=lambda d: (d.role != "stand", d.in_reach or d.put_away))
        return _View(
            gutters=gutter_cards(state, network),
            lines=[
                _Line(
                    _label(colour_name(rules, colour)), rules.shade(colour), [*points, (now, points[-1][1])]
                )
                for colour, points in rates.items()
            ],
            minutes=max(now, rules.minutes),
            rate_range=(min(seen) - 1, max(seen) + 1),
            devices=[self._device(device) for device in devices],
            ready=tr("{n} of {all} ready", n=ready, all=len(COLOURS)),
            findings=len(self._findings.of(state)) + len(device_findings(self.station)),
            next_page=self._next_page(ready),
            last_page=self._last_page(),
        )

    @action
    def ask_level(self, colour: Colour) -> None:
        self.station.change_profile(colour=colour)
        self.shell.open("level")

    @action
    def open_phones(self) -> None:
        self.station.phones.open()
        self.shell.open("phones")

    def _device(self, device: Device) -> _Device:
        title = device_title(self.station, device.id)
        if device.in_reach and device.game and device.game not in self.desk.game.game.members:
            return _Device(title=title, contact=tr("in another game"), good=False, warning=True)
        return _Device(
            title=title,
            contact=contact_text(device),
            good=device.in_reach,
            warning=not (device.in_reach or device.put_away),
        )

    def _next_page(self, ready: int) -> Route | None:
        if self.desk.phase == Phase.BEFORE:
            return (
                "clock"
                if ready == len(COLOURS)
                else "devices"
                if self.station.network.state.paired
                else "phones"
            )
        return self._last_page() if self.desk.phase == Phase.ENDED else None

    def _last_page(self) -> Route:
        return "ceremony" if not count_doubts(self.desk) else "final_count"
