"""Answers browsers. Whatever can be refused without the journal is refused here, off the desk's thread."""

import asyncio
import logging
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from tenochtitlan_desk.network.adapters import own_adapters
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.gate import Gate, Limits, RateLimit
from tenochtitlan_desk.network.phone_port.handler import (
    Answer,
    Called,
    Handler,
    Listening,
    OwnAddress,
    PortEvent,
)
from tenochtitlan_desk.network.sockets import Sockets
from tenochtitlan_desk.network.thread import CallSoon
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

log = logging.getLogger(__name__)
_http_log = logging.getLogger(f"{__name__}.http")
_http_log.disabled = True  # aiohttp writes a traceback for each broken request, which anyone can send.

LIMITS = Limits(burst=120, per_second=20, sockets=32)
"""For requests as for connections."""
CODE_PATH = re.compile(r"/([0-9]{4,6})/?")
CODES_PER_S, ALL_CODES_PER_S = 1, 5
"""From one host, and from all. Of 900,000 codes one host tries 0.6 % in a game of 90 minutes."""
CODE_WAIT_S = 0.25
BODY_S = 10
PACKED_FROM = 16_000
"""Longer answers are compressed if the browser allows. A board with a full lake shrinks to a tenth."""
FLOOD_WAIT_S = 1
ADAPTERS_S = 2
TELL_S = 1


class Server:
    def __init__(
        self, address: Address, handler: Handler, call_soon: CallSoon, tell: Callable[[PortEvent], None]
    ) -> None:
        self._address, self._handler, self._call_soon, self._tell = address, handler, call_soon, tell
        self._requests = RateLimit(LIMITS.burst, LIMITS.per_second)
        self._codes, self._all_codes = RateLimit(3, CODES_PER_S), RateLimit(10, ALL_CODES_PER_S)
        self._told_at: dict[Code | None, float] = {}

    async def run(self, stopped: threading.Event) -> None:
        loop = asyncio.get_running_loop()
        try:
            gate = Gate(self._address, LIMITS, Sockets())
        except OSError:
            raise Refusal("phone_port_taken") from None
        with gate:
            http = web.Server(
                self._answer,
                access_log=None,
                logger=_http_log,
                auto_decompress=False,
                keepalive_timeout=30,
                lingering_time=1,
                handler_cancellation=True,
            )
            listener = await loop.create_server(http, sock=gate)
            try:
                await asyncio.to_thread(self._watch_adapters, gate.getsockname()[1], stopped)
            finally:
                listener.close()
                await http.shutdown(0.05)

    def _watch_adapters(self, port: int, stopped: threading.Event) -> None:
        told = None
        while not stopped.is_set():
            adapters = tuple(OwnAddress(*found) for found in own_adapters(self._address.host))
            if adapters != told:
                told = adapters
                self._tell(Listening(port=port, entrance=self._handler.entrance, adapters=adapters))
            stopped.wait(ADAPTERS_S)

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        host, origin = request.remote or "", ""
        refused: Code | None = None
        flooding = not self._requests.take(host)
        if flooding:  # Whoever waits for an answer sends nothing meanwhile.
            await asyncio.sleep(FLOOD_WAIT_S)
        try:
            origin = self._origin(request)
            if flooding:
                raise Refusal("phone_flooding")
            if request.method == "GET" and (typed := CODE_PATH.fullmatch(request.path)):
                await self._wait_for_a_try(host)
                answer = await self._on_desk(partial(self._handler.board, typed[1]))
            elif request.method in ("GET", "HEAD"):
                gzip = "gzip" in request.headers.get("Accept-Encoding", "")
                answer = self._handler.page(request.path, gzip=gzip)
            elif request.method == "POST":
                body, agent = await self._body(request), request.headers.get("User-Agent", "")
                answer = await self._on_desk(self._handler.read(request.path, body, origin, agent))
            else:
                raise Refusal("phone_malformed")
        except Refusal as refusal:
            refused, answer = refusal.code, self._handler.refuse(refusal.code)
        self._note(Called(host, refused, (request.get_extra_info("sockname") or ("",))[0]))
        response = web.Response(status=answer.status, headers=answer.headers, body=answer.body)
        response.headers["Server"] = "TenochtitlanDesk"
        if origin and request.method == "POST":
            response.headers["Access-Control-Allow-Origin"] = origin
        if request.method == "POST" and len(answer.body) > PACKED_FROM:
            response.enable_compression()
        if not request.content.is_eof():
            response.force_close()
        return response

    async def _wait_for_a_try(self, host: str) -> None:
        """A right code waits like a wrong one, or a guesser would not have to. Nobody is locked out."""
        while not (self._codes.take(host) and self._all_codes.take("")):
            await asyncio.sleep(CODE_WAIT_S)

    def _origin(self, request: web.BaseRequest) -> str:
        """Whose page asks. `Host` must be the address that was called, which a rebound DNS name is not."""
        host, port = request.get_extra_info("sockname") or ("", 0)
        named = request.headers.get("Host", "")
        if named not in {name if port == 80 else f"{name}:{port}" for name in (host, self._address.host)}:
            raise Refusal("phone_foreign")
        origin = request.headers.get("Origin", f"http://{named}")
        if origin != f"http://{named}" and not self._handler.has_served(origin):
            raise Refusal("phone_foreign")
        return origin

    async def _body(self, request: web.BaseRequest) -> bytes:
        most, body = self._handler.largest_body, bytearray()
        if (request.content_length or 0) > most:
            raise Refusal("phone_oversized")
        try:
            async with asyncio.timeout(BODY_S):
                async for part in request.content.iter_any():
                    body += part
                    if len(body) > most:
                        raise Refusal("phone_oversized")
        except (TimeoutError, HttpProcessingError, web.RequestPayloadError):
            raise Refusal("phone_malformed") from None
        return bytes(body)

    async def _on_desk(self, work: Callable[[], Answer]) -> Answer:
        """Work whose caller has hung up before its turn is left undone."""
        outcome: Future[Answer] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work())
                except Refusal as refusal:
                    outcome.set_exception(refusal)
                except Exception:  # Nothing that a caller sends may put an error on the leader's screen.
                    log.exception("A phone's request failed")
                    outcome.set_exception(Refusal("phone_not_stored"))

        self._call_soon(run)
        return await asyncio.wrap_future(outcome)

    def _note(self, call: Called) -> None:
        now = time.monotonic()
        if now - self._told_at.get(call.refused, -TELL_S) >= TELL_S:
            self._told_at[call.refused] = now
            self._tell(call)
