"""Phones without a browser: they speak the pages' protocol, to a site directly or over real sockets.

The port is opened only by `OpenPort`, and only on a host of a private network.
"""

import ctypes
import http.client
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.network.phone_port.handler import Called, Listening, OwnAddress
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.web.hosting import offer_pages
from tenochtitlan_desk.web.protocol import PROTOCOL
from tenochtitlan_desk.web.routes import Routes

BLUE = Seat("stand", "blue")
PATIENCE_S = 60
_CLONE_NEWNET = 0x40000000


@contextmanager
def inside(host):
    """Moves this thread to a host of `namespaces`. Sockets and threads that it makes there stay there."""
    setns = ctypes.CDLL(None).setns
    with (
        Path("/proc/thread-self/ns/net").open("rb") as home,
        Path(f"/proc/{host.pid}/ns/net").open("rb") as there,
    ):
        assert setns(there.fileno(), _CLONE_NEWNET) == 0
        try:
            yield
        finally:
            assert setns(home.fileno(), _CLONE_NEWNET) == 0


def lead(app, **game):
    games.create_game(app.desk, master=True, **game)
    app.take_role("master")
    return app


class NoPort:
    """A master's site with no socket under it. The station believes that it listens at `hosts`."""

    agent = ""

    def __init__(self, app, *hosts):
        self.app, self.site = app, Routes(app)
        app.phones.open()
        self.move_to(*hosts or ["10.0.0.1"])

    def move_to(self, *hosts):
        adapters = tuple(OwnAddress(host, f"adapter {number}") for number, host in enumerate(hosts, 1))
        self.app.phones.hear(Listening(port=14326, entrance=self.site.entrance, adapters=adapters))

    def post(self, path, body, origin):
        try:
            answer = self.site.read(path, json.dumps(body).encode(), origin, self.agent)()
        except Refusal as refusal:
            answer = self.site.refuse(refusal.code)
            self.app.phones.hear(Called("127.0.0.1", refusal.code, ""))
        return answer.status, json.loads(answer.body)


class OpenPort:
    """A master's real port on the host `at`, called from the host `caller`. `loop` runs while a call waits."""

    def __init__(self, loop, app, at, caller, address=None):
        self.app, self.caller, self._loop = app, caller, loop
        offer_pages(app)
        with inside(at):
            app.phones.open(address)
            assert loop.run_until(lambda: app.phones.listening or app.phones.trouble, PATIENCE_S)

    @property
    def address(self):
        return self.app.phones.adapter.host, self.app.phones.listening.port

    def meanwhile(self, work):
        with inside(self.caller), ThreadPoolExecutor(1) as thread:
            outcome = thread.submit(work)
            outcome.add_done_callback(lambda _: self._loop.post(lambda: None))
            self._loop.run_until(outcome.done)
        return outcome.result()

    def request(self, method, path, body=None, **headers):
        return self.meanwhile(lambda: request(self.address, method, path, body, headers))

    def post(self, path, body, origin):
        status, _, answer = self.request("POST", path, json.dumps(body), Origin=origin)
        return status, json.loads(answer)


def request(address, method, path, body=None, headers=None):
    """(status, headers, body), on a connection of its own."""
    with closing(http.client.HTTPConnection(*address, timeout=PATIENCE_S)) as connection:
        connection.request(method, path, body, {k.replace("_", "-"): v for k, v in (headers or {}).items()})
        answer = connection.getresponse()
        return answer.status, answer.headers, answer.read()


class Phone:
    """`master` has `post(path, body, origin)`. Entries are lists, as on the wire."""

    def __init__(self, master, token=None, new_id=lambda: secrets.token_hex(4)):
        self.master, self.token, self._new_id = master, token or secrets.token_hex(16), new_id
        self.entries, self.heads = [], {}
        self.device = self.seat = self.origin = self.game = self.shown = self.stream = None
        self.lamport, self.tag, self.check = 0, "", ""
        self.shift, self.stock, self.previous = "", 0, ""

    @classmethod
    def at(cls, master, seat=BLUE):
        """One that has scanned the seat's code and opened its station."""
        phone = cls(master)
        assert phone.scan(master.app.phones.invitation_url(seat))[0] == phone.sync()[0] == 200
        return phone

    def scan(self, url, **changes):
        parts = urlsplit(url)
        self.origin, self.check = f"http://{parts.netloc}", parts.query.removeprefix("check=")
        invitation, build = parts.fragment.removeprefix("invitation="), parts.path.strip("/")
        body = {
            "v": PROTOCOL,
            "token": self.token,
            "invitation": invitation,
            "build": build,
            "model": "iPhone",
            "check": self.check,
        }
        status, answer = self.master.post("/join", body | changes, self.origin)
        if status == 200:
            self.device, self.seat = answer["device"], answer["seat"]
        return status, answer

    @property
    def waiting(self):
        return [entry for entry in self.entries if entry[2] > self.heads.get(entry[1], 0)]

    def body(self):
        written = {stream: seq for _, stream, seq, *_ in self.entries}
        body = {"v": PROTOCOL, "token": self.token, "seat": self.seat, "seen": self.tag, "check": self.check}
        return body | {"entries": self.waiting[:50], "written": dict(list(written.items())[-200:])}

    def sync(self, **changes):
        return self.hear(*self.master.post("/sync", self.body() | changes, self.origin))

    def hear(self, status, answer):
        if status == 200:
            if answer["game"] != self.game:
                self.game, self.stream = answer["game"], None
            self.heads, self.tag = answer["heads"], answer["tag"]
            self.lamport = max(self.lamport, answer["lamport"])
            self.shown = answer["snapshot"] or self.shown
        return status, answer

    def reload(self):
        self.stream = None

    def write(self, event, **changes):
        """Returns the entry's id. `changes` spoil fields of the envelope."""
        if self.stream is None:
            self.stream, self._seq = f"{self.device}-{self._new_id()}", 0
        self._seq, self.lamport = self._seq + 1, self.lamport + 1
        entry = {
            "game": self.game,
            "stream": self.stream,
            "seq": self._seq,
            "lamport": self.lamport,
            "device": self.device,
            "wall_ms": 1_782_900_000_000 + len(self.entries),
            "game_ms": None,
            "kind": type(event).__name__,
            "version": 1,
            "body": msgspec.json.encode(event).decode(),
        }
        self.entries.append(list((entry | changes).values()))
        return f"{self.stream}:{self._seq}"

    def count(self, stock):
        """Takes the gutter over from whoever held it in the last snapshot."""
        shifts = self.shown["station"]["shifts"]
        replaces = dict.fromkeys([*(key for key, shift in shifts.items() if shift["open"]), self.shift])
        self.shift = self.write(ev.ShiftOpened(self.seat["colour"], stock, tuple(filter(None, replaces))))
        self.stock, self.previous = stock, ""

    def trade(self, side, stones, **changes):
        offer = quote(Rules(), side, self.stock, stones)
        facts = {"colour": self.seat["colour"], "shift": self.shift, "side": side, "stones": stones}
        facts |= {"gold": offer.total, "stock_before": self.stock, "lines": offer.lines}
        self.previous = self.write(ev.TradeBooked(**facts | {"previous": self.previous} | changes))
        self.stock += stones if side == "sell" else -stones
        return self.previous
