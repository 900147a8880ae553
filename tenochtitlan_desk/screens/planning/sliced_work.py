"""Does long work on the screen's thread, a few milliseconds at a time, so that taps still get through."""

import time
from collections.abc import Iterator

from tenochtitlan_desk.screens.frame.shell import Shell

_SLICE_SECONDS = 0.008


class SlicedWork:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._work: Iterator[None] = iter(())
        self._timer = shell.host.timer(self._work_a_while)

    @property
    def running(self) -> bool:
        return self._timer.running

    def start(self, work: Iterator[None]) -> None:
        self._work = work
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()

    def _work_a_while(self) -> None:
        until = time.perf_counter() + _SLICE_SECONDS
        for _ in self._work:
            if time.perf_counter() > until:
                self._timer.start(0)
                return
        self._shell.update()
