"""The one place where the desk's thread and the network's thread meet."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tenochtitlan_desk.network.events import Broken, NetworkEvent, Orders, Setup
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

if TYPE_CHECKING:
    from tenochtitlan_desk.network.node import Node
log = logging.getLogger(__name__)

CallSoon = Callable[[Callable[[], None]], None]
"""Runs a callable on the desk's thread, later. May be called from any thread."""


class NetworkThread:
    """No method waits for the network, except `stop`. `hear` is called on the desk's thread."""

    def __init__(
        self, folder: Path, setup: Setup, call_soon: CallSoon, hear: Callable[[NetworkEvent], None]
    ) -> None:
        self._call_soon, self._hear = call_soon, hear
        self._lock = threading.Lock()
        self._node: Node | None = None
        self._orders = Orders()
        self._stopped = False
        self._thread = threading.Thread(target=self._run, args=(folder, setup), name="network", daemon=True)
        self._thread.start()

    def follow(self, orders: Orders) -> None:
        if orders != self._orders:
            self._orders = orders
            self._call(lambda node: node.follow(orders))

    def send(self, link: int, frame: bytes) -> None:
        self._call(lambda node: node.links.send(link, frame))

    def hang_up(self, link: int, code: Code | None) -> None:
        self._call(lambda node: node.links.hang_up(link, code))

    def stop(self) -> None:
        self._stopped = True
        self._call(lambda node: node.stop())
        self._thread.join(5)

    def _call(self, action: "Callable[[Node], None]") -> None:
        with self._lock:
            if self._node is not None:
                self._node.loop.call_soon_threadsafe(action, self._node)

    def _tell(self, event: NetworkEvent, then: Callable[[], None] | None = None) -> None:
        self._call_soon(partial(self._deliver, event, then))

    def _deliver(self, event: NetworkEvent, then: Callable[[], None] | None) -> None:
        try:
            if not self._stopped:
                self._hear(event)
        finally:
            if then is not None:
                self._call(lambda _: then())

    def _run(self, folder: Path, setup: Setup) -> None:
        try:
            import asyncio

            from tenochtitlan_desk.network.loop import SleepProofLoop

            with asyncio.Runner(loop_factory=SleepProofLoop) as runner:
                runner.run(self._serve(folder, setup))
        except Exception as error:
            log.exception("The network stopped")
            self._tell(Broken(error.code if isinstance(error, Refusal) else "network_failed"))

    async def _serve(self, folder: Path, setup: Setup) -> None:
        from tenochtitlan_desk.network.node import Node

        node = Node(folder, setup, self._tell)
        with self._lock:
            self._node = node
            node.follow(self._orders)
        try:
            if not self._stopped:
                await node.run()
        finally:
            with self._lock:
                self._node = None
