"""Real stations in one process, linked over loopback sockets, with a plain loop in place of Qt's."""

import queue
import time
from contextlib import suppress

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.loopback import LOOPBACK, introduce

TICK_S = 0.5
PATIENCE_S = 60


def digest(app):
    history = app.desk.history
    return history.digest(history.games())


class Loop:
    """The thread that runs it owns the desks of its stations. Nothing moves between them unless it runs.

    Devices that are started by name have their data in `folder`.
    """

    def __init__(self, folder=None):
        self.folder, self.stations = folder, []
        self._posted = queue.SimpleQueue()
        self._tick_at = 0.0

    def post(self, action):
        self._posted.put(action)

    def open(self, folder, options=LOOPBACK, world=None):
        app = App(folder, options, self.post, world)
        self.stations.append(app)
        app.start()
        return app

    def close(self, app):
        self.stations.remove(app)
        app.close()

    def run_until(self, done, timeout_s=float("inf")):
        """False if the time ran out first."""
        end = time.monotonic() + timeout_s
        while not done():
            now = time.monotonic()
            if now >= end:
                return False
            if now >= self._tick_at:
                self._tick_at = now + TICK_S
                for app in list(self.stations):
                    app.tick()
                continue
            action = None
            with suppress(queue.Empty):
                action = self._posted.get(timeout=min(self._tick_at, end) - now)
            if action:
                action()
        return True

    def device(self, name, options=LOOPBACK, world=None):
        """Starts the device of this name, or starts it again."""
        return self.open(self.folder / name, options, world)

    def master(self, name="master", *, practice=False, **how):
        master = self.device(name, **how)
        games.create_game(master.desk, name="Camp", practice=practice, master=True)
        master.take_role("master")
        return master

    def lone_stand(self, colour, name=None, **how):
        stand = self.device(name or colour, **how)
        stand.take_role("stand", [colour])
        return stand

    def stand(self, master, colour, name=None, *, stock=38, **how):
        """Paired, in the master's game, and with its gutter counted."""
        stand = self.lone_stand(colour, name, **how)
        self.pair(master, stand)
        self.wait(lambda: stand.desk.state and stand.desk.state.game == master.desk.game.game)
        trading.open_shift(stand.desk, colour, stock)
        return stand

    def pair(self, master, other):
        introduce(master, other)
        self.wait(lambda: other.sync.state.pairing in ("paired", "failed"))
        assert other.sync.state.pairing == "paired", other.sync.state.pairing_trouble
        master.sync.close_pairing()

    def restart(self, app, **how):
        self.close(app)
        return self.device(app.folder.name, **how)

    def wait(self, condition):
        assert self.run_until(condition, PATIENCE_S), [app.sync.state for app in self.stations]

    def settle(self):
        """Until all running stations hold the same entries, and know that the master does."""
        self.wait(
            lambda: (
                not any(app.sync.state.waiting_entries for app in self.stations)
                and len({frozenset(app.desk.history.frontier().items()) for app in self.stations}) == 1
            )
        )
        assert len({digest(app) for app in self.stations}) == 1

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for app in reversed(self.stations.copy()):
            self.close(app)
