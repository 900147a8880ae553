"""The real `App` of a laptop or tablet, on the camp's clock, with a disk that misbehaves when told."""

from collections import deque
from functools import partial
from pathlib import Path

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.rules.refusal import Refusal

DISK_FAULTS = ("crash before commit", "crash after commit", "broken", "lying")
"""A broken disk refuses to write. A lying one writes, and reports failure."""


class PowerCut(BaseException):
    pass


class Disk:
    """Stands in for the files where thousands of runs must be quick. The damage and kill runs test the real ones."""

    path = None

    def __init__(self, rows=(), values=()):
        self.rows, self.values = list(rows), dict(values)

    def copy(self):
        return Disk(self.rows, self.values)

    def entries(self):
        return list(self.rows)

    def local_values(self):
        return dict(self.values)

    def commit(self, entries, local):
        self.rows += entries
        self.values |= local

    def flush(self):
        pass

    def close(self):
        pass


class Program:
    """Its network never starts: the camp's air carries its frames.

    `fault` lasts until it is taken away, and `next_fault` hits only the next entries. Both are of `DISK_FAULTS`.
    """

    fault = next_fault = ""
    wall_error_ms = 0

    def __init__(self, camp, name, disk=None):
        """In a camp without a folder it has a `Disk`."""
        self.camp, self.name, self.folder = camp, name, (camp.folder or Path("nowhere")) / name
        self.disk = None if camp.folder else disk or Disk()
        self.refused_peers, self.struck_by, self._soon = [], [], deque()
        camp.air.programs.append(self)
        self.open()

    def open(self):
        camp = self.camp
        booted_ms = camp.now_ms - camp.chance.randrange(10**7)
        world = World(
            lambda: camp.wall_ms() + self.wall_error_ms, lambda: camp.now_ms - booted_ms, camp.new_id
        )
        self.disk = self.disk and self.disk.copy()
        self.desk = Desk(self.disk, world) if self.disk else Desk.open(self.folder, world)
        self.desk.local.set("device", self.desk.device)
        self.app = App(self.folder, LOOPBACK, self._soon.append, desk=self.desk)
        self.app.backups.tick = self.app.backups.close = lambda: None
        self.id, self.replication = self.desk.device, self.app.sync._replication
        self.replication._wire = camp.air
        self.desk.store.commit = partial(self._commit, self.desk.store.commit)
        self.alive, self.holds_more_than_reported = True, False

    def _commit(self, commit, entries, local):
        fault = self.fault
        if entries and self.next_fault:
            fault, self.next_fault = self.next_fault, ""
            self.struck_by.append(fault)
        if fault not in ("crash before commit", "broken"):
            commit(entries, local)
        if fault.startswith("crash"):
            raise PowerCut
        if fault:
            self.holds_more_than_reported |= fault == "lying"
            raise Refusal("write_failed", cause=fault)

    def close(self):
        self.camp.air.unlink(self)
        self.app.close()
        self.crash()

    def crash(self):
        """Nothing is saved, and no peer is told."""
        self.alive = False
        self._soon.clear()
        self.camp.air.forget(self)

    def run(self, call=lambda: None, *arguments):
        """One turn of the event loop, if the program is running."""
        try:
            if self.alive:
                call(*arguments)
            while self._soon:
                self._soon.popleft()()
        except PowerCut:
            self.crash()

    def tick(self):
        self.app.tick()

    def jump(self, millis):
        self.wall_error_ms += millis

    @property
    def digest(self):
        return self.desk.history.digest(self.desk.history.games())
