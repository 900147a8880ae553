"""A master on loopback gets bad input, says why it refuses, and goes on taking a good stand's trades."""

import json
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.refusal import Refusal
from tests.support.loop import digest

ENTRY = ["game", "stream", 1, 1, "device", 0, None, "Note", 1, "{}"]
HALF_A_BATCH = json.dumps({"type": "batch", "v": 2, "number": 1, "entries": [ENTRY, ENTRY[:4]]})


@pytest.fixture
def pair(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    camp.settle()
    return master, stand


def call(master, key_of=None, path="/sync"):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    if key_of:
        tls.load_cert_chain(key_of.folder / "device-key.pem")
    uri = f"wss://127.0.0.1:{master.sync.state.port}{path}"
    return connect(uri, ssl=tls, proxy=None, additional_headers={"Desk-Run": "test"}, open_timeout=60)


def send_until_closed(camp, master, frames, **how):
    def talk():
        with call(master, **how) as connection, suppress(ConnectionClosed):
            for frame in frames:
                connection.send(frame)
            list(connection)

    with ThreadPoolExecutor() as pool:
        talking = pool.submit(talk)
        camp.wait(talking.done)
        talking.result()


def refusals(camp, master):
    camp.wait(lambda: master.sync.state.refusals)
    return [refusal.code for refusal in master.sync.state.refusals]


def till_after_buying_ten(camp, master, stand):
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.settle()
    return master.desk.game.gutters["blue"].till


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        pytest.param(["Hallo"], "peer_malformed", id="malformed"),
        pytest.param([HALF_A_BATCH], "peer_malformed", id="half a batch"),
        pytest.param(['{"x":' + "[" * 900_000], "peer_malformed", id="nested"),
        pytest.param([b" " * (2 * 1024 * 1024 + 1)], "peer_oversized", id="oversized"),
        pytest.param(['{"type":"hello","v":3}'], "peer_newer", id="newer"),
        pytest.param(['{"type":"ack","v":2,"number":9}'] * 5_000, "peer_flooding", id="flooding"),
    ],
)
def test_a_paired_device_that_talks_nonsense_is_cut_off(camp, pair, frames, code):
    master, stand = pair
    before = digest(master)
    send_until_closed(camp, master, frames, key_of=stand)
    assert (refusals(camp, master), digest(master)) == ([code], before)
    assert till_after_buying_ten(camp, master, stand) == 97


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        ({"v": 2}, "peer_malformed"),
        (
            {"v": 2, "shown": False, "device": "d", "certificate": "AA==", "spake": "Q" + "/" * 43},
            "peer_malformed",
        ),
        ({"v": 3}, "peer_newer"),
    ],
)
def test_a_bad_offer_pairs_nothing_and_leaves_the_code_valid(camp, pair, offer, code):
    master, _ = pair
    master.sync.open_pairing()
    send_until_closed(camp, master, [json.dumps(offer)], path="/pair")
    assert refusals(camp, master) == [code]
    assert (len(master.sync.state.devices), master.sync.state.pairing) == (1, "open")


@pytest.mark.parametrize(("path", "code"), [("/sync", "peer_unpaired"), ("/pair", "pairing_closed")])
def test_a_phone_on_the_same_wifi_is_told_no_and_nothing_else(camp, pair, path, code):
    master, stand = pair
    with pytest.raises(InvalidStatus) as refused:
        call(master, path=path)
    response = refused.value.response
    assert (response.status_code, response.headers["Desk-Refusal"], response.body) == (403, code, b"")
    assert till_after_buying_ten(camp, master, stand) == 97


def test_a_flood_of_calls_is_turned_away_while_the_link_goes_on(camp, pair):
    master, stand = pair
    for _ in range(100):
        socket.create_connection(("127.0.0.1", master.sync.state.port)).close()
    assert refusals(camp, master) == ["peer_flooding"]
    assert till_after_buying_ten(camp, master, stand) == 97


def test_a_removed_device_is_told_keeps_its_past_and_can_pair_again(camp, pair):
    master, stand = pair
    assert till_after_buying_ten(camp, master, stand) == 97
    master.sync.remove(stand.desk.device)
    trading.book_trade(stand.desk, "blue", "sell", 1)
    camp.wait(lambda: stand.sync.state.trouble == "removed")
    camp.close(master)
    stand = camp.restart(stand)
    assert stand.sync.state.stopped
    master = camp.device("master")
    assert refusals(camp, master) == ["peer_removed"]
    assert (master.sync.state.devices, master.desk.game.gutters["blue"].till) == ((), 97)
    camp.pair(master, stand)
    camp.settle()
    assert not stand.sync.state.stopped
    assert master.desk.game.gutters["blue"].till == 97 - 10


def test_a_removal_holds_under_the_next_master(camp, pair):
    master, stand = pair
    heir = camp.stand(master, "green")
    camp.wait(lambda: heir.sync.state.device(stand.desk.device))
    master.sync.remove(stand.desk.device)
    camp.wait(lambda: not heir.sync.state.device(stand.desk.device))
    camp.close(master)
    heir.take_role("master")
    stand.sync.dial(heir.sync.state.addresses[0])
    assert refusals(camp, heir) == ["peer_removed"]


def test_a_device_that_listens_on_loopback_takes_no_other_address(camp):
    with pytest.raises(Refusal, match="loopback_only"):
        camp.lone_stand("blue").sync.dial("192.0.2.1")
