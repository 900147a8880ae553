"""The real port, called from another host of a private network."""

import json
import select
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tenochtitlan_desk.network.gate import Limits
from tenochtitlan_desk.network.phone_port import server
from tests.support import namespaces, phones
from tests.support.phones import OpenPort, Phone, inside, lead

pytestmark = [pytest.mark.namespaces, pytest.mark.skipif(bool(why := namespaces.why_not()), reason=str(why))]


@pytest.fixture
def yard():
    yard = namespaces.Yard()
    yield yard
    yard.close()


@pytest.fixture
def port(yard, loop, tmp_path):
    app = lead(loop.open(tmp_path / "master"))
    yield OpenPort(loop, app, yard.host("10.77.0.1"), yard.host("10.77.0.2"))
    app.phones.close()


def test_the_pages_are_small_cached_for_good_and_fenced_in(port):
    entrance = port.app.phones.listening.entrance
    pages = [port.request("GET", path, Accept_Encoding="gzip") for path in (entrance, f"{entrance}app")]
    assert sum(len(body) for _, _, body in pages) < 150_000
    for status, headers, _ in pages:
        assert (status, "immutable" in headers["Cache-Control"]) == (200, True)
        assert "unsafe" not in headers["Content-Security-Policy"]
    for older in ("/", "/0ld/", "/0ld/app"):
        assert port.request("GET", older)[1]["Location"] == entrance
    assert port.request("GET", "/../journal.sqlite")[0] == 404


@pytest.mark.parametrize(
    ("headers", "spoil", "status", "code"),
    [
        ({"Host": "rebound.example:14326"}, str, 403, "phone_foreign"),
        ({"Origin": "http://elsewhere.example"}, str, 403, "phone_foreign"),
        ({"Origin": "null"}, str, 403, "phone_foreign"),
        ({}, lambda body: body + " " * 140_000, 413, "phone_oversized"),
        ({}, lambda body: body[:-9], 400, "phone_malformed"),
        ({}, lambda _: '{"v": 2, "x": ' + "[" * 100_000, 400, "phone_malformed"),
        ({}, lambda _: b"\xff\xfe", 400, "phone_malformed"),
    ],
)
def test_a_foreign_oversized_or_malformed_request_is_refused_and_stores_nothing(
    port, headers, spoil, status, code
):
    phone = Phone.at(port)
    phone.count(40)
    got, _, answer = port.request("POST", "/sync", spoil(json.dumps(phone.body())), **headers)
    assert (got, json.loads(answer)["code"]) == (status, code)
    assert port.app.desk.game.gutters["blue"].holder is None


def test_a_flood_and_idle_sockets_from_one_host_keep_no_other_phone_out(request, yard, monkeypatch):
    monkeypatch.setattr(server, "FLOOD_WAIT_S", 0)
    monkeypatch.setattr(server, "LIMITS", Limits(burst=120, per_second=0, sockets=32))
    port = request.getfixturevalue("port")
    phone = Phone.at(port)
    with inside(yard.host("10.77.0.3")), ExitStack() as idle:
        statuses = [phones.request(port.address, "POST", "/sync", "?")[0] for _ in range(125)]
        for _ in range(64):
            idle.enter_context(socket.create_connection(port.address)).sendall(b"POST /sync HTTP/1.1\r\n")
        phone.count(40)
        assert phone.sync()[0] == 200
    assert statuses == [400] * 120 + [429] * 5


def test_a_typed_code_gives_the_board_alone_until_that_is_removed(port):
    path = urlsplit(port.app.phones.board_url()).path
    status, headers, _ = port.request("GET", path)
    television = Phone(port)
    television.scan(f"http://10.77.0.1:14326{headers['Location'].removesuffix('&open')}")
    assert (status, television.seat["role"], television.sync()[0]) == (302, "board", 200)
    assert television.sync(seat={"role": "stand", "colour": "blue"})[1]["code"] == "phone_wrong_seat"
    port.app.sync.remove(television.device)
    assert port.request("GET", path)[0] == 404


def test_wrong_codes_give_nothing_and_are_slowed_but_keep_no_other_television_out(request, yard, monkeypatch):
    monkeypatch.setattr(server, "CODES_PER_S", 0)  # So the fourth try waits for good.
    port = request.getfixturevalue("port")
    right = urlsplit(port.app.phones.board_url()).path
    for wrong in ("/0000", "/099999/", right[:-1]):
        status, headers, body = port.request("GET", wrong)
        assert (status, headers["Location"], body[:24]) == (404, None, b"Dieser Code stimmt nicht")
    with inside(port.caller), socket.create_connection(port.address) as guesser:
        guesser.sendall(f"GET {right} HTTP/1.1\r\nHost: 10.77.0.1:14326\r\n\r\n".encode())
        port.caller = yard.host("10.77.0.3")
        assert [port.request("GET", right)[0] for _ in range(2)] == [302, 302]
        assert select.select([guesser], [], [], 0)[0] == []


def test_a_port_that_is_taken_is_named_and_no_other_is_used(yard, loop, tmp_path):
    host = yard.host("10.77.0.1")
    with inside(host), socket.create_server(("10.77.0.1", 14326)):
        phones = OpenPort(loop, lead(loop.open(tmp_path / "master")), host, host).app.phones
        assert (phones.trouble, phones.listening) == ("phone_port_taken", None)
