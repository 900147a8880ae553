"""Figures that take one value at a time and do not grow with the number of values."""

from collections import Counter
from math import sqrt

_Z = 1.96
"""Every interval is a 95 % interval."""


class Mean:
    """Of one value a game. Games are independent; the trades and buildings within one are not."""

    def __init__(self) -> None:
        self.count = 0
        self.value = 0.0
        self._squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.value
        self.value += step / self.count
        self._squares += step * (value - self.value)

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return _Z * sqrt(self._squares / (self.count - 1) / self.count) if self.count > 1 else 0.0


def percentile(counts: Counter[int], percent: int) -> int:
    """The lowest value that `percent` of all values do not exceed."""
    left = counts.total() * percent
    for value in sorted(counts):
        left -= counts[value] * 100
        if left <= 0:
            return value
    return 0


def wilson(hits: int, tries: int) -> tuple[float, float]:
    """The interval of a share. Unlike the usual one it also holds for "never" and "always"."""
    middle, half = hits + _Z**2 / 2, _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    return max(0.0, (middle - half) / (tries + _Z**2)), min(1.0, (middle + half) / (tries + _Z**2))
