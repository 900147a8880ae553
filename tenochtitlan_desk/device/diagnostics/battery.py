"""The device's battery, as far as the system tells."""

from typing import NamedTuple

_LONGEST_S = 7 * 24 * 3600
"""For an unknown time psutil gives a negative number, or on Windows 4294967295."""


class Battery(NamedTuple):
    percent: int
    plugged: bool
    minutes_left: int | None


def read_battery() -> Battery | None:
    """None where there is none, or where the system gives no answer, as Linux does without /sys."""
    import psutil

    try:
        found = psutil.sensors_battery()
    except OSError:
        return None
    if found is None:
        return None
    minutes = found.secsleft // 60 if 0 <= found.secsleft < _LONGEST_S else None
    return Battery(min(max(round(found.percent), 0), 100), bool(found.power_plugged), minutes)
