"""What happens to an error that nobody expected: it is logged, and the person at the screen is told the truth."""

import logging
import sys
import threading
from types import TracebackType

from PySide6.QtCore import qInstallMessageHandler

from tenochtitlan_desk.screens.frame.dialogs import Choice
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr

log = logging.getLogger(__name__)


class ErrorReport:
    """Each place in the code is reported once, so an error that keeps coming back does not stop the trading."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._seen: set[tuple[str, int]] = set()

    def install(self) -> None:
        sys.excepthook = self.hear
        threading.excepthook = lambda args: self.hear(args.exc_type, args.exc_value, args.exc_traceback)
        qInstallMessageHandler(lambda _kind, _place, text: log.warning("Qt: %s", text))

    def hear(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        """May be called on any thread."""
        while trace and trace.tb_next:
            trace = trace.tb_next
        place = (trace.tb_frame.f_code.co_filename, trace.tb_lineno) if trace else (kind.__name__, 0)
        if place not in self._seen:
            self._seen.add(place)
            log.error("Unexpected error", exc_info=error)
            self._shell.app.call_soon(self._show)

    def _show(self) -> None:
        if self._shell.app.desk.is_safe():
            text = tr(
                "All booked trades are safe. If the screen misbehaves, close the program and start it again."
            )
        else:
            text = tr(
                "The latest trades may not be saved. Go on with paper, tell the leader, and start the program again."
            )
        self._shell.ask(Choice(tr("Something went wrong"), text, []))
