"""Runs stations with no screen: a plain loop in place of Qt's."""

import queue
import time
from contextlib import suppress

from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.device.station import Station

TICK_S = 0.5


class Loop:
    """The thread that runs it owns the desks of its stations."""

    def __init__(self):
        self.stations = []
        self._posted = queue.SimpleQueue()
        self._tick_at = 0.0

    def post(self, action):
        self._posted.put(action)

    def open(self, folder, options=LOOPBACK, world=None):
        station = Station(folder, options, self.post, world)
        self.stations.append(station)
        station.start()
        return station

    def close(self, station):
        self.stations.remove(station)
        station.close()

    def run_until(self, done, timeout_s=float("inf")):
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

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for station in reversed(self.stations.copy()):
            self.close(station)
