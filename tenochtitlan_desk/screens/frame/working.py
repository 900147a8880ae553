"""Slow work, such as writing or reading a file, on a thread of its own behind a dialog with a progress bar."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Generic, TypeVar

from msgspec import Struct

from tenochtitlan_desk.documents.files import Progress
from tenochtitlan_desk.screens.frame.dialogs import Dialog
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr

T = TypeVar("T")

_LOOK_MS = 80


class _View(Struct, frozen=True):
    title: str
    share: float
    step: str


class Working(Dialog, Generic[T]):
    """`work` starts at once and must not touch the desk. `done` gets its result on the screen's thread.

    Cancelling stops the work when it next reports progress. Work that is past its last report ends as usual,
    so a file that was saved after all is also announced.
    """

    def __init__(
        self, shell: Shell, title: str, work: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:
        self._shell, self._title, self._done = shell, title, done
        self._reported = 0.0, ""
        self._cancelled = False
        thread = ThreadPoolExecutor(1, "working")
        self._outcome = thread.submit(work, self._hear)
        thread.shutdown(wait=False)
        self._timer = shell.host.timer(self._look)
        self._timer.start(_LOOK_MS)

    def view(self) -> _View:
        share, step = self._reported
        return _View(title=self._title, share=share, step=step or tr("One moment …"))

    @action
    def cancel(self) -> None:
        self._cancelled = self.answered = True

    def _hear(self, share: float, step: str) -> None:
        if self._cancelled:
            raise CancelledError
        self._reported = share, step

    def _look(self) -> None:
        if not self._shell.pages:
            self._cancelled = True
        elif not self._outcome.done():
            self._timer.start(_LOOK_MS)
            self._shell.update_soon()
        elif not isinstance(self._outcome.exception(), CancelledError):
            self.answered = True
            self._shell.act(lambda: self._done(self._outcome.result()))
