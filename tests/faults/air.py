"""Time and the links between devices. Frames are dropped, doubled, delayed and so reordered."""

import heapq
from collections import Counter
from itertools import count


class Air:
    """The ends of a link are numbered n and n ^ 1."""

    def __init__(self, chance):
        self.chance, self.now_ms = chance, 0
        self.happened = Counter()
        self.drop, self.double, self.delay = (chance.choice((0, 0.05, 0.3)) for _ in range(3))
        self.ends = {}
        self.stalled = set()
        self._flying, self._serial, self._links = [], count(), count(0, 2)

    def link(self, one, other):
        end = next(self._links)
        self.ends |= {end: one, end ^ 1: other}
        names = one.desk.device, other.desk.device
        one.run(one.replication.opened, end, names[1])
        other.run(other.replication.opened, end ^ 1, names[0])

    def linked(self, one, other):
        return any(at is one and self.ends.get(end ^ 1) is other for end, at in self.ends.items())

    def forget(self, device):
        self.ends = {end: at for end, at in self.ends.items() if at is not device}

    def close(self, end):
        """Only this end notices."""
        if device := self.ends.pop(end, None):
            device.run(device.replication.closed, end)

    def hang_up(self, end, code):
        assert not code, f"an honest peer was refused: {code}"
        self.ends.pop(end, None)

    def send(self, end, frame):
        if end // 2 in self.stalled or self._befalls("frame dropped", self.drop):
            return
        for _ in range(1 + self._befalls("frame doubled", self.double)):
            under_way_ms = (
                self.chance.randrange(6000 if self._befalls("frame delayed", self.delay) else 1) + 2
            )
            heapq.heappush(self._flying, (self.now_ms + under_way_ms, next(self._serial), end ^ 1, frame))

    def pass_time(self, millis):
        until = self.now_ms + millis
        while self._flying and self._flying[0][0] <= until:
            self.now_ms, _, end, frame = heapq.heappop(self._flying)
            if device := self.ends.get(end):
                device.run(device.replication.received, end, frame)
        self.now_ms = until

    def calm(self):
        self.drop = self.double = self.delay = 0
        self.stalled.clear()

    def _befalls(self, what, share):
        if hit := bool(share) and self.chance.random() < share:
            self.happened[what] += 1
        return hit
