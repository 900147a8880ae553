"""What must not end the network's thread."""

import asyncio
import select
import socket
from contextlib import ExitStack

import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.network import gate, node
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.loop import SleepProofLoop
from tenochtitlan_desk.network.sockets import Sockets


@pytest.mark.parametrize("error", [OSError(232, "No data"), RuntimeError("GetIfTable() syscall failed")])
def test_an_adapter_list_that_fails_on_waking_up_does_not_end_syncing(camp, monkeypatch, error):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    failures = []

    def fail(_):
        failures.append(error)
        raise error

    monkeypatch.setattr(node, "own_hosts", fail)
    master.sync.open_pairing()
    camp.wait(lambda: failures)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.wait(lambda: master.desk.game.gutters["blue"].till == 97 or master.sync.state.trouble)
    assert master.sync.state.trouble is None


def test_the_oldest_idle_caller_makes_room_before_windows_runs_out_of_sockets_to_watch(monkeypatch):
    monkeypatch.setattr(gate, "MOST_SOCKETS", 3)
    with ExitStack() as sockets:
        listener = sockets.enter_context(gate.Gate(Address("127.0.0.1", 0), node.LIMITS, Sockets()))
        callers = []
        for _ in range(4):
            callers.append(sockets.enter_context(socket.create_connection(listener.getsockname())))
            sockets.enter_context(listener.accept()[0])
        hung_up, _, _ = select.select(callers, [], [], 5)
        assert hung_up == callers[:1]


@pytest.mark.parametrize("reset", [False, True], ids=["closed", "reset"])
def test_a_wake_up_socket_that_broke_in_sleep_is_made_anew_and_not_read_without_end(caplog, reset):
    loop, reads = SleepProofLoop(), []

    class Counted(socket.socket):
        def recv(self, size):
            reads.append(size)
            if reset:
                raise ConnectionResetError
            return super().recv(size)

    async def sleep_and_wake():
        loop._ssock = Counted(fileno=loop._ssock.detach())
        loop._csock.shutdown(socket.SHUT_WR)
        for _ in range(50):
            await asyncio.sleep(0)
        return await asyncio.to_thread(str, "woken by another thread")

    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert runner.run(sleep_and_wake()) == "woken by another thread"
    assert (len(reads), len(caplog.records)) == (1, 1)
