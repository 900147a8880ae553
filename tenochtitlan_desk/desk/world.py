"""Time and chance, passed in so that tests and simulations can supply their own."""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass


def _wall_ms() -> int:
    return time.time_ns() // 1_000_000


def _steady_ms() -> int:
    # Linux stops its monotonic clock during sleep; Windows does not.
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    return time.monotonic_ns() // 1_000_000


def _new_id() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class World:
    wall_ms: Callable[[], int] = _wall_ms
    steady_ms: Callable[[], int] = _steady_ms
    """Never jumps, and keeps counting while the device sleeps."""
    new_id: Callable[[], str] = _new_id
