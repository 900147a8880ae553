from tenochtitlan_desk.desk.world import World


class Time:
    """A device's two clocks, moved by hand."""

    def __init__(self, wall_ms=1_800_000_000_000):
        self.wall_ms = wall_ms
        self.steady_ms = 0

    @property
    def world(self):
        return World(lambda: self.wall_ms, lambda: self.steady_ms)

    def advance(self, desk=None, *, minutes=0, seconds=0):
        """With `desk` the device stays awake meanwhile; without, it sleeps or is off."""
        left = round((minutes * 60 + seconds) * 1000)
        while left:
            step = min(left, 10_000)
            left -= step
            self.wall_ms += step
            self.steady_ms += step
            if desk:
                desk.clock.tick()
