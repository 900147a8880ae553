"""Stations without a screen: a plain loop in place of Qt's, and pairing with nobody to type the code."""

import queue
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.station.profile import NetworkOptions
from tenochtitlan_desk.station.station import Station

TICK_S = 0.5

LOOPBACK = NetworkOptions(listen="127.0.0.1:0", discovery=False)


class Loop:
    """The thread that runs it owns the desks of its stations."""

    def __init__(self) -> None:
        self.stations: list[Station] = []
        self._posted: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._tick_at = 0.0

    def post(self, action: Callable[[], None]) -> None:
        self._posted.put(action)

    def open(self, folder: Path, options: NetworkOptions = LOOPBACK, world: World | None = None) -> Station:
        station = Station(folder, options, self.post, world)
        self.stations.append(station)
        station.start()
        return station

    def close(self, station: Station) -> None:
        self.stations.remove(station)
        station.close()

    def run_until(self, done: Callable[[], object], timeout_s: float = float("inf")) -> bool:
        """False if the time ran out first."""
        end = time.monotonic() + timeout_s
        while not done():
            now = time.monotonic()
            if now >= end:
                return False
            if now >= self._tick_at:
                self._tick_at = now + TICK_S
                for station in list(self.stations):
                    station.tick()
                continue
            action = None
            with suppress(queue.Empty):
                action = self._posted.get(timeout=min(self._tick_at, end) - now)
            if action:
                action()
        return True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for station in reversed(self.stations.copy()):
            self.close(station)


def introduce(master: Station, other: Station) -> None:
    """Pairs two started stations of one thread. Returns at once, so it serves under Qt's loop too.

    It is done when `other.network.state.pairing` is `paired`. The master's pairing stays open.
    """

    def when_listening() -> None:
        state = master.network.state
        if state.addresses and state.code:
            master.network.listeners.remove(when_listening)
            other.network.pair(state.code, state.addresses[0])

    other.network.close_pairing()
    master.network.open_pairing()
    master.network.listeners.append(when_listening)
    when_listening()
