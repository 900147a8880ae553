"""A timer that gives way to a finger: all windows and the network's work share one thread with the taps."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_LONGEST_TAP_S = 0.25
_LOOK_AGAIN_MS = 2


class PoliteTimer(QTimer):
    """Fires once, but not between the press of a key in any window and the frame that shows its release."""

    _tap_until = 0.0

    def __init__(self, parent: QObject, fire: Callable[[], None]) -> None:
        super().__init__(parent, singleShot=True)
        self._fire = fire
        self.timeout.connect(self._fire_between_taps)

    @classmethod
    def hold_all(cls) -> None:
        """Lapses by itself, so a finger that stays on a key stops nothing."""
        cls._tap_until = time.monotonic() + _LONGEST_TAP_S

    @classmethod
    def release_all(cls) -> None:
        cls._tap_until = 0.0

    def _fire_between_taps(self) -> None:
        if time.monotonic() < self._tap_until:
            self.start(_LOOK_AGAIN_MS)
        else:
            self._fire()

    @property
    def running(self) -> bool:
        return self.isActive()
