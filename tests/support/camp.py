"""Real stations in one process, linked over loopback sockets."""

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.device.loopback import LOOPBACK, introduce
from tests.support.loop import Loop

PATIENCE_S = 60


def digest(station):
    history = station.desk.history
    return history.digest(history.games())


class Camp(Loop):
    """Use as a context manager. Nothing moves between stations except inside `wait`."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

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
        self.wait(lambda: other.network.state.pairing in ("paired", "failed"))
        assert other.network.state.pairing == "paired", other.network.state.pairing_trouble
        master.network.close_pairing()

    def restart(self, station, **how):
        self.close(station)
        return self.device(station.folder.name, **how)

    def wait(self, condition):
        assert self.run_until(condition, PATIENCE_S), [station.network.state for station in self.stations]

    def settle(self):
        """Until all running stations hold the same entries, and know that the master does."""
        self.wait(
            lambda: (
                not any(station.network.state.waiting_entries for station in self.stations)
                and len({frozenset(station.desk.history.frontier().items()) for station in self.stations})
                == 1
            )
        )
        assert len({digest(station) for station in self.stations}) == 1
