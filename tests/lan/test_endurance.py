"""What must not end the network's thread."""

import socket
from contextlib import ExitStack

import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.lan import gate, node
from tenochtitlan_desk.lan.sockets import Sockets


@pytest.mark.parametrize("error", [OSError(232, "No data"), RuntimeError("GetIfTable() syscall failed")])
def test_an_adapter_list_that_fails_on_waking_up_does_not_end_syncing(camp, monkeypatch, error):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    failures = []

    def fail(_):
        failures.append(error)
        raise error

    monkeypatch.setattr(node, "own_hosts", fail)
    master.network.open_pairing()
    camp.wait(lambda: failures)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.wait(lambda: master.desk.game.gutters["blue"].till == 97 or master.network.state.trouble)
    assert master.network.state.trouble is None


def test_callers_that_linger_are_turned_away_before_windows_runs_out_of_sockets_to_watch(monkeypatch):
    monkeypatch.setattr(gate, "MOST_LINES", 3)
    floods = []
    with ExitStack() as sockets:
        door = sockets.enter_context(gate.open_gate("127.0.0.1", [0], Sockets(), floods.append))

        def call():
            sockets.enter_context(socket.create_connection(door.getsockname()))
            return sockets.enter_context(door.accept()[0])

        lingering = [call() for _ in range(3)]
        with pytest.raises(ConnectionAbortedError):
            call()
        lingering[0].close()
        call()
    assert floods == ["127.0.0.1"]
