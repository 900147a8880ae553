"""Devices with their default settings, on a private network whose links are really cut."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support import namespaces
from tests.support.device_process import pair, wait_until_agreed

pytestmark = pytest.mark.namespaces

MASTER, STAND = "10.13.25.1", "10.13.25.2"
NO_MULTICAST = "ip daddr 224.0.0.0/4 drop"
NO_CALLS = "tcp flags & (syn | ack) == syn drop"
NOTHING_UNASKED = "ct state != established drop"
AFTER_BUYING_TEN = [1, 30, 97]

MOCK_PROXY = """
import socket, sys
with socket.create_server(("127.0.0.1", 3128)) as proxy:
    print("listening", flush=True)
    sys.stdin.read()
    proxy.setblocking(False)
    try:
        print("called by", proxy.accept()[1])
    except BlockingIOError:
        print("never called")
"""


@pytest.fixture
def hosts():
    if reason := namespaces.why_not():
        pytest.skip(reason)
    yard = namespaces.Yard()
    yield yard.host(MASTER), yard.host(STAND)
    yard.close()


@pytest.fixture
def start(launch, hosts):
    def start(**how):
        master, stand = launch("master", hosts[0], **how), launch("stand", hosts[1], **how)
        master.become_master()
        stand.become_stand("blue")
        return master, stand

    return start


def buy_ten(master, stand):
    stand.count(40)
    stand.trade("buy", 10)
    wait_until_agreed(master, stand)
    return master.view()["gutters"]["blue"]


def test_a_stand_finds_the_master_and_pairs_by_the_code_alone_despite_dead_end_adapters(hosts, start):
    for host in hosts:
        host.add_dead_end("vboxnet0", "10.0.56.1")
    hosts[0].add_dead_end("cable", "10.99.0.1")
    hosts[1].add_dead_end("cable", "10.99.0.2")
    master, stand = start()
    pair(master, stand)
    assert buy_ten(master, stand) == AFTER_BUYING_TEN
    assert master.view()["addresses"] == [MASTER, "10.99.0.1", "10.0.56.1"]


def test_a_master_that_accepts_no_connections_finds_the_stand_and_dials_out(hosts, start, launch):
    hosts[0].filter_incoming(NO_CALLS)
    master, stand = start()
    pair(master, stand)
    master.kill()
    master = launch("master", hosts[0])
    assert buy_ten(master, stand) == AFTER_BUYING_TEN
    assert master.view()["devices"][0]["dialled_by"] == "us"


def test_a_master_that_hears_nothing_unasked_pairs_with_the_stand_whose_address_is_typed(hosts, start):
    hosts[0].filter_incoming(NOTHING_UNASKED)
    master, stand = start()
    stand.pair(master.open_pairing(), None)
    assert stand.wait(lambda view: view["addresses"])["addresses"] == [STAND]
    master.dial(STAND)
    stand.wait(lambda view: view["pairing"] == "paired" and view["has_game"])
    assert buy_ten(master, stand) == AFTER_BUYING_TEN


def test_a_typed_address_works_without_multicast_and_the_proxy_sees_nothing(hosts, start):
    proxies = []
    for host in hosts:
        host.filter_incoming(NO_MULTICAST)
        command = [*host.prefix, sys.executable, "-c", MOCK_PROXY]
        proxies.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        assert proxies[-1].stdout.readline() == "listening\n"
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    env |= {f"{scheme}_proxy": "http://127.0.0.1:3128" for scheme in ("http", "https", "ws", "wss", "all")}
    master, stand = start(env=env)
    pair(master, stand, MASTER)
    assert buy_ten(master, stand) == AFTER_BUYING_TEN
    assert [proxy.communicate()[0] for proxy in proxies] == ["never called\n"] * 2


def test_both_ends_show_a_partition_and_catch_up_after_it_with_a_third_of_packets_lost(hosts, start):
    master, stand = start()
    pair(master, stand)
    stand.count(40)
    wait_until_agreed(master, stand)
    for host in hosts:
        host.filter_incoming("drop")
    for _ in range(10):
        stand.trade("buy", 1)
    stand.wait(lambda view: not view["master_in_reach"] and view["waiting_trades"] == 10)
    assert master.wait(lambda view: not view["devices"][0]["in_reach"])["gutters"]["blue"] == [0, 40, 0]
    for host in hosts:
        host.filter_incoming("numgen random mod 100 < 30 drop")
    wait_until_agreed(master, stand)
    assert master.view()["gutters"]["blue"] == [10, 30, 97]


@pytest.mark.parametrize("sleeper", [0, 1], ids=["master", "stand"])
def test_a_device_that_wakes_up_under_another_address_catches_up_unaided(hosts, start, sleeper):
    master, stand = devices = start()
    pair(master, stand)
    devices[sleeper].process.send_signal(signal.SIGSTOP)
    hosts[sleeper].move_to("10.13.25.77")
    # With the other one moved too, no remembered address helps.
    hosts[1 - sleeper].move_to("10.13.25.78")
    devices[1 - sleeper].wait(lambda view: not view["devices"][0]["in_reach"])
    devices[sleeper].process.send_signal(signal.SIGCONT)
    assert buy_ten(master, stand) == AFTER_BUYING_TEN
    devices[sleeper].wait(lambda view: view["addresses"] == ["10.13.25.77"])
