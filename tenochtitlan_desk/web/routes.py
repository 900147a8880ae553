"""The paths of the phones' port: two pages that never change, two posts, and a television's code."""

import gzip as compression
import re
from collections.abc import Callable
from secrets import compare_digest
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.phones.network_check import NetworkCheck
from tenochtitlan_desk.device.phones.register import device_of, hashed
from tenochtitlan_desk.network.phone_port.handler import Answer
from tenochtitlan_desk.rules.phones import BOARD
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.web import protocol, scenery
from tenochtitlan_desk.web.answers import Answers
from tenochtitlan_desk.web.pages import Pages
from tenochtitlan_desk.wording import explain, tr

Request = TypeVar("Request", protocol.Join, protocol.Sync)

_ALWAYS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}
_PASSING = _ALWAYS | {"Cache-Control": "no-store", "Content-Security-Policy": "default-src 'none'"}
_BUILD = "[0-9A-Za-z]{1,64}"
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Version(Struct):
    v: int


class Routes:
    """The `Handler` of `network.phone_port`."""

    largest_body = protocol.LARGEST_BODY

    def __init__(self, app: App) -> None:
        pages = Pages()
        self._build = pages.build
        self.entrance = protocol.entrance_path(pages.build)
        self._phones, self._answers = app.phones, Answers(app, pages.build)
        self._pages = {self.entrance: pages.entrance, protocol.app_path(pages.build): pages.app}
        self._packed = {path: compression.compress(page, mtime=0) for path, page in self._pages.items()}
        # No `Vary`: a browser that asked differently the second time would miss its cache, perhaps offline.
        self._page_headers = _ALWAYS | {
            "Content-Type": "text/html; charset=utf-8",
            "Cache-Control": "private, max-age=31536000, immutable",
            "Content-Security-Policy": pages.policy,
        }

    def page(self, path: str, *, gzip: bool) -> Answer:
        if path in self._pages and gzip:
            headers = self._page_headers | {"Content-Encoding": "gzip"}
            return Answer(status=200, headers=headers, body=self._packed[path])
        if path in self._pages:
            return Answer(status=200, headers=self._page_headers, body=self._pages[path])
        if art := scenery.file_at(path, packed=gzip):
            headers = self._page_headers | {"Content-Type": "application/octet-stream"}
            return Answer(
                status=200, headers=headers | ({"Content-Encoding": "gzip"} if gzip else {}), body=art
            )
        if re.fullmatch(rf"/({_BUILD}/(app)?)?", path):
            return Answer(status=302, headers=_PASSING | {"Location": self.entrance})
        return Answer(status=404, headers=_PASSING)

    def board(self, code: str) -> Answer:
        invitations = self._phones.invitations
        if compare_digest(code, invitations.board_code):
            entrance = f"{self.entrance}#invitation={invitations.to(BOARD)}&open"
            return Answer(status=302, headers=_PASSING | {"Location": entrance})
        text = tr("This code is wrong. The master shows the address under Stations → Board.")
        return Answer(
            status=404, headers=_PASSING | {"Content-Type": "text/plain; charset=utf-8"}, body=text.encode()
        )

    def read(self, path: str, body: bytes, origin: str, agent: str = "") -> Callable[[], Answer]:
        if path == protocol.SYNC_PATH:
            sync = _decode(body, protocol.Sync)
            return lambda: self._sync(sync)
        if path == protocol.JOIN_PATH:
            join = _decode(body, protocol.Join)
            if re.fullmatch(_BUILD, join.build):
                return lambda: self._join(join, origin, agent)
        raise Refusal("phone_malformed")

    def _join(self, join: protocol.Join, origin: str, agent: str) -> Answer:
        exchange, check = self._answering(join.check)
        welcome, host = exchange.join(join, origin), urlsplit(origin).hostname or ""
        self._phones.hear_join(host)
        if check:
            url = (
                f"{origin}{protocol.entrance_path(join.build)}?check={check.id}#invitation={join.invitation}"
            )
            check.hear_join(welcome.device, url, host, agent)
        return _json(200, welcome)

    def _sync(self, sync: protocol.Sync) -> Answer:
        exchange, check = self._answering(sync.check)
        synced = exchange.sync(sync)
        if check:
            check.hear_sync(device_of(hashed(sync.token)), sync.entries, sync.written)
        return _json(200, synced)

    def _answering(self, check_id: str) -> tuple[Answers, NetworkCheck | None]:
        """What a page of the network check sends never reaches the master's own desk."""
        if not check_id:
            return self._answers, None
        check = self._phones.check
        if not isinstance(check, NetworkCheck) or check.id != check_id:
            raise Refusal("phone_check_over")
        return Answers(check.app, self._build), check

    def refuse(self, code: Code) -> Answer:
        return _json(protocol.STATUS.get(code, 503), protocol.Refused(code=code, text=explain(Refusal(code))))

    def has_served(self, origin: str) -> bool:
        return origin in self._phones.origins


def _json(status: int, record: Struct) -> Answer:
    headers = _PASSING | {"Content-Type": "application/json; charset=utf-8"}
    return Answer(status=status, headers=headers, body=msgspec.json.encode(record))


def _decode(body: bytes, kind: type[Request]) -> Request:
    try:
        version = msgspec.json.decode(body, type=_Version).v
        if version != protocol.PROTOCOL:
            raise Refusal("phone_page_newer") if version > protocol.PROTOCOL else Refusal("phone_page_older")
        return msgspec.json.decode(body, type=kind)
    except msgspec.ValidationError as error:
        raise Refusal("phone_unknown" if "token`" in str(error) else "phone_malformed") from None
    except _UNREADABLE:
        raise Refusal("phone_malformed") from None
