"""Where the desk's thread and the port's thread meet."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.phone_port.handler import Failed, Handler, PortEvent
from tenochtitlan_desk.network.thread import CallSoon
from tenochtitlan_desk.rules.refusal import Refusal

log = logging.getLogger(__name__)


class PortThread:
    """`hear` is called on the desk's thread. Only `stop` waits."""

    def __init__(
        self,
        address: Address,
        handler: Callable[[], Handler],
        call_soon: CallSoon,
        hear: Callable[[PortEvent], None],
    ) -> None:
        self._call_soon, self._hear = call_soon, hear
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(address, handler), name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(5)

    def _post_while_open(self, work: Callable[[], None]) -> None:
        self._call_soon(lambda: None if self._stopped.is_set() else work())

    def _tell(self, event: PortEvent) -> None:
        self._post_while_open(partial(self._hear, event))

    def _run(self, address: Address, handler: Callable[[], Handler]) -> None:
        try:
            import asyncio

            from tenochtitlan_desk.network.loop import SleepProofLoop
            from tenochtitlan_desk.network.phone_port.server import Server

            server = Server(address, handler(), self._post_while_open, self._tell)
            with asyncio.Runner(loop_factory=SleepProofLoop) as runner:
                runner.run(server.run(self._stopped))
        except Refusal as refusal:
            self._tell(Failed(refusal.code))
        except Exception:
            log.exception("The phones' port stopped")
            self._tell(Failed("network_failed"))
