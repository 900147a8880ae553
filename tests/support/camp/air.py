"""The time that a test moves, and the links between programs, without sockets."""

import heapq
from itertools import count

_HUNG_UP = b""


class Air:
    """The ends of a link are numbered n and n ^ 1.

    `delays(end, frame)` gives, for each copy of a frame that arrives, how long it is under way. A test replaces it to
    drop, double and delay frames, and so to reorder them.
    """

    def __init__(self):
        self.now_ms, self.ends, self.programs = 0, {}, []
        self.delays = lambda end, frame: [0]
        self._flying, self._serial, self._links = [], count(), count(0, 2)

    def link(self, one, other):
        """Returns the end at `one`."""
        end = next(self._links)
        self.ends |= {end: one, end ^ 1: other}
        one.run(one.replication.opened, end, other.id)
        other.run(other.replication.opened, end ^ 1, one.id)
        self.deliver()
        return end

    def linked(self, one, other):
        return any(at is one and self.ends.get(end ^ 1) is other for end, at in self.ends.items())

    def close(self, end):
        """Only this end notices."""
        if program := self.ends.pop(end, None):
            program.run(program.replication.closed, end)

    def unlink(self, program):
        """Both ends notice."""
        for end in [end for end, at in self.ends.items() if at is program]:
            self.close(end)
            self.close(end ^ 1)
        self.deliver()

    def forget(self, program):
        """Neither end notices."""
        self.ends = {end: at for end, at in self.ends.items() if at is not program}

    def send(self, end, frame):
        for delay_ms in self.delays(end, frame):
            heapq.heappush(self._flying, (self.now_ms + delay_ms, next(self._serial), end ^ 1, frame))

    def hang_up(self, end, code):
        if program := self.ends.pop(end, None):
            program.refused_peers += [code] if code else []
            self.send(end, _HUNG_UP)

    def deliver(self, millis=0):
        """Lets so much time pass, with the frames that arrive in it and the work that programs have put off."""
        until = self.now_ms + millis
        for program in self.programs:
            program.run()
        while self._flying and self._flying[0][0] <= until:
            due_ms, _, end, frame = heapq.heappop(self._flying)
            self.now_ms = max(self.now_ms, due_ms)
            if frame == _HUNG_UP:
                self.close(end)
            elif program := self.ends.get(end):
                program.run(program.replication.received, end, frame)
        self.now_ms = until

    def run(self, seconds):
        """Every program ticks twice a second, as it really does."""
        for _ in range(round(seconds * 10)):
            self.deliver(100)
            for program in self.programs if self.now_ms % 500 == 0 else ():
                program.run(program.tick)
        self.deliver()
