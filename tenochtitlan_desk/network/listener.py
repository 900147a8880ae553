"""Answers calls: a link for a paired device, an exchange for one that knows the code, nothing for others."""

from collections.abc import Callable
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from tenochtitlan_desk.network import wire
from tenochtitlan_desk.network.events import Refused
from tenochtitlan_desk.network.gate import Gate
from tenochtitlan_desk.network.links import Links, close, host_at
from tenochtitlan_desk.network.pairing import Pairing
from tenochtitlan_desk.network.trust import Trust
from tenochtitlan_desk.rules.refusal import Refusal


class Listener:
    def __init__(
        self, trust: Trust, links: Links, pairing: Callable[[], Pairing | None], tell: wire.Tell
    ) -> None:
        self._trust, self._links, self._pairing, self._tell = trust, links, pairing, tell

    async def start(self, gate: Gate) -> Server:
        return await serve(
            self._answer,
            sock=gate,
            ssl=self._trust.listening,
            process_request=self._admit,
            process_response=self._sign,
            server_header=None,
            **wire.SETTINGS,
        )

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        try:
            if request.path == wire.PAIR_PATH:
                self._open_pairing()
                return None
            self._trust.device_at(connection)
            if request.path != wire.SYNC_PATH or not header(request.headers, wire.RUN):
                raise Refusal("peer_malformed")
        except Refusal as refusal:
            if refusal.code != "pairing_closed":
                self._tell(Refused(refusal.code, host_at(connection)))
            response = connection.respond(HTTPStatus.FORBIDDEN, "")
            response.headers[wire.REFUSAL] = refusal.code
            return response
        if self._links.run in header(request.headers, wire.LINKED).split():
            return connection.respond(HTTPStatus.CONFLICT, "")
        return None

    def _sign(self, _connection: ServerConnection, _request: Request, response: Response) -> None:
        response.headers[wire.RUN] = self._links.run

    def _open_pairing(self) -> Pairing:
        if (pairing := self._pairing()) is None:
            raise Refusal("pairing_closed")
        return pairing

    async def _answer(self, connection: ServerConnection) -> None:
        assert connection.request is not None
        host, pairing = host_at(connection), None
        try:
            if connection.request.path == wire.PAIR_PATH:
                pairing = self._open_pairing()
                await pairing.answer(connection)
            else:
                run = header(connection.request.headers, wire.RUN)
                await self._links.carry(connection, self._trust.device_at(connection), run, None)
        except Refusal as refusal:
            if refusal.code != "pairing_closed":
                self._tell(Refused(refusal.code, host))
            if pairing:
                pairing.failed(refusal.code)
            await close(connection, refusal.code)
        except (ConnectionClosed, TimeoutError):
            await close(connection)


def header(headers: Headers, name: str) -> str:
    return " ".join(headers.get_all(name))
