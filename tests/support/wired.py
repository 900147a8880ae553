"""Desks in memory, joined by the real sharing code, on a clock and a wire that the test controls."""

import itertools
from collections import deque

from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.profile import Profile
from tenochtitlan_desk.device.sync.replication import Replication

NOON_MS = 1_782_900_000_000


class WiredDevice:
    def __init__(self, wiring, name, role, wall_error_ms):
        ids = (f"{name}{number or ''}" for number in itertools.count())
        self.wall_error_ms = wall_error_ms
        world = World(
            lambda: NOON_MS + wiring.now_ms + self.wall_error_ms, lambda: wiring.now_ms, ids.__next__
        )
        self.name, self._wiring = name, wiring
        self.desk = Desk.in_memory(world)
        self.profile = Profile(role=role)
        self.hung_up = []
        self.replication = Replication(self, self, wiring.soon.append)

    def change_profile(self, **changes):
        self.profile = replace(self.profile, **changes)
        self.desk.notify()

    def send(self, link, frame):
        self._wiring.carry(self, link, frame)

    def hang_up(self, link, code):
        self.hung_up.append(code)

    @property
    def digest(self):
        return self.desk.history.digest(self.desk.history.games())


class Wiring:
    """`copies(sender, frame)` says how often a frame arrives; `delay_ms` how long it takes."""

    def __init__(self):
        self.now_ms = self.delay_ms = 0
        self.copies = lambda sender, frame: 1
        self.soon = deque()
        self.devices = []
        self.transcript = []
        self._ends = {}
        self._under_way = deque()

    def device(self, name, role="stand", wall_error_ms=0):
        self.devices.append(WiredDevice(self, name, role, wall_error_ms))
        return self.devices[-1]

    def master(self, name="master", **how):
        master = self.device(name, "master", **how)
        games.create_game(master.desk, master=True)
        return master

    def link(self, one, other):
        number = len(self._ends) + 1
        self._ends[number] = one, other
        one.replication.opened(number, other.name)
        other.replication.opened(number, one.name)
        self.deliver()
        return number

    def carry(self, sender, link, frame):
        self.transcript.append((self.now_ms, sender.name, frame))
        (receiver,) = (end for end in self._ends[link] if end is not sender)
        self._under_way += [(self.now_ms + self.delay_ms, receiver, link, frame)] * self.copies(sender, frame)

    def deliver(self):
        while self.soon or (self._under_way and self._under_way[0][0] <= self.now_ms):
            if self.soon:
                self.soon.popleft()()
            else:
                _, receiver, link, frame = self._under_way.popleft()
                receiver.replication.received(link, frame)

    def run(self, seconds):
        self.deliver()
        for _ in range(round(seconds * 10)):
            self.now_ms += 100
            for device in self.devices if self.now_ms % 500 == 0 else ():
                device.desk.clock.tick()
                device.replication.tick()
            self.deliver()

    def close(self):
        for device in self.devices:
            device.desk.close()
