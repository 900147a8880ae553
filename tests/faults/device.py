"""A tablet: the real desk and the real replication, on a disk and on clocks that misbehave when told."""

from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.profile import Profile
from tenochtitlan_desk.device.sync.replication import Replication
from tenochtitlan_desk.rules.refusal import Refusal

DISK_FAULTS = ("crash before commit", "crash after commit", "full disk", "stored but reported failed")


class PowerCut(BaseException):
    pass


class Disk:
    """Stands in for the SQLite store, whose own promises the real kills test. `fault` hits the next entries."""

    path = None

    def __init__(self, rows=(), values=()):
        self.rows, self.values = list(rows), dict(values)
        self.fault, self.struck_by = None, []
        self.holds_more_than_reported = False

    def copy(self):
        return Disk(self.rows, self.values)

    def entries(self):
        return list(self.rows)

    def local_values(self):
        return dict(self.values)

    def commit(self, entries, local):
        if fault := self.fault if entries else None:
            self.fault = None
            self.struck_by.append(fault)
        if fault not in ("crash before commit", "full disk"):
            self.rows += entries
            self.values |= local
        if fault in ("crash before commit", "crash after commit"):
            raise PowerCut
        if fault:
            self.holds_more_than_reported |= fault != "full disk"
            raise Refusal("write_failed", cause=fault)

    def close(self):
        pass


class Device:
    def __init__(self, air, disk):
        self.air, self.disk = air, disk
        self.wall_offset_ms = 1_800_000_000_000
        self.desk = self.replication = self.profile = None
        self.soon = []
        self.boot()

    @property
    def alive(self):
        return self.desk is not None

    def boot(self):
        self.crash()
        air = self.air
        booted_ms = air.now_ms - air.chance.randrange(10**7)
        world = World(
            lambda: air.now_ms + self.wall_offset_ms,
            lambda: air.now_ms - booted_ms,
            lambda: f"{air.chance.getrandbits(64):016x}",
        )
        self.disk.holds_more_than_reported = False
        self.desk = Desk(self.disk, world)
        self.desk.local.set("device", self.desk.device)
        self.profile = self.desk.local.get("profile", Profile, Profile(role="stand"))
        self.replication = Replication(self, air, self.soon.append)

    def crash(self):
        """Nothing is saved, and no peer is told."""
        self.desk = self.replication = None
        self.soon.clear()
        self.air.forget(self)

    def change_profile(self, **changes):
        self.profile = replace(self.profile, **changes)
        self.desk.local.set("profile", self.profile)
        self.desk.notify()

    def run(self, call, *arguments):
        """One turn of the event loop, if the device is on."""
        try:
            if self.alive:
                call(*arguments)
            while self.soon:
                self.soon.pop(0)()
        except PowerCut:
            self.crash()

    def tick(self):
        self.desk.clock.tick()
        self.replication.tick()
        if self.desk.state:
            _ = (
                self.desk.state.stocks,
                self.desk.state.scores,
            )  # As a screen does, which fills the fold's caches.
