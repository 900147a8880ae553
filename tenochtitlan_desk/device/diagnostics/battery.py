"""The device's battery, as far as the system tells."""

from typing import NamedTuple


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
    minutes = found.secsleft // 60 if found.secsleft >= 0 else None  # Negative numbers mean "unknown".
    return Battery(min(max(round(found.percent), 0), 100), bool(found.power_plugged), minutes)
