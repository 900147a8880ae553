import socket
import subprocess
import sys
import time

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.device.sync.state import Call
from tests.support.device_process import ROOT

TRADE_ALONE = """
import sys, threading
from pathlib import Path
from tenochtitlan_desk.desk import games, trading
from tests.support.loop import Loop
with Loop() as loop:
    stand = loop.open(Path(sys.argv[1]))
    stand.take_role("stand", ["blue"])
    games.create_game(stand.desk)
    trading.open_shift(stand.desk, "blue", 38)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    loop.run_until(lambda: False, 0.1)
    print([name for name in ("cryptography", "websockets", "zeroconf", "spake2", "psutil") if name in sys.modules])
    print("network" in [thread.name for thread in threading.enumerate()])
"""


def minutes_later(minutes):
    return World(wall_ms=lambda: int(time.time() * 1000) + minutes * 60_000)


def test_a_stand_that_never_paired_loads_and_opens_nothing_for_the_network(tmp_path):
    command = [sys.executable, "-c", TRADE_ALONE, tmp_path]
    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == ["[]", "False"]
    assert not (tmp_path / "device-key.pem").exists()


def test_the_master_names_a_silent_device_after_a_restart_and_takes_its_late_trades(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    camp.settle()
    camp.close(master)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.close(stand)

    master = camp.device("master", world=minutes_later(20))
    (silent,) = master.sync.state.devices
    assert (silent.id, silent.colours, silent.in_reach) == (stand.desk.device, ("blue",), False)
    assert silent.age_s == 20 * 60

    camp.device("blue")
    camp.settle()
    assert master.desk.game.gutters["blue"].till == 97
    camp.wait(lambda: master.sync.state.devices[0].in_reach)


def test_a_stand_hears_of_the_other_stands_through_the_master(camp):
    master = camp.master()
    green = camp.stand(master, "green")
    stand = camp.stand(master, "blue")
    camp.wait(lambda: (told := stand.sync.state.device(green.desk.device)) and told.in_reach)
    told = stand.sync.state.device(green.desk.device)
    assert (told.colours, told.linked) == (("green",), False)


def test_only_a_file_from_the_master_ends_the_wait_and_only_for_what_is_in_it(camp):
    master, stand = camp.master(), camp.lone_stand("blue")
    game = master.desk.game.game.id
    stand.desk.merge(master.desk.history.everything({game}), {"game": game})
    trading.open_shift(stand.desk, "blue", 40)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    master.desk.merge(stand.desk.history.everything({game}))
    trading.book_trade(stand.desk, "blue", "buy", 1)

    stand.sync.note_file("another stand", master.desk.history.frontier())
    assert stand.sync.state.waiting_trades == 2
    stand.sync.note_file(master.desk.device, master.desk.history.frontier())
    assert camp.restart(stand).sync.state.waiting_trades == 1


def test_the_game_clock_reaches_a_stand_whose_own_clock_is_an_hour_fast(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", world=minutes_later(60))
    play.start_clock(master.desk, 10 * 60_000)
    camp.wait(lambda: (reading := stand.desk.clock.reading()) and reading.confirmed)
    assert round(stand.desk.clock.reading().elapsed_ms / 600_000) == 1


def test_devices_that_dial_each_other_keep_one_link(camp):
    master = camp.master()
    stand = camp.stand(master, "blue")
    camp.settle()
    for _ in range(3):
        camp.close(master)
        camp.close(stand)
        master, stand = camp.device("master"), camp.device("blue")
        trading.book_trade(stand.desk, "blue", "buy", 1)
        camp.settle()
        camp.wait(lambda: [s.sync.state.devices[0].links for s in camp.stations] == [1, 1])
    assert master.desk.game.gutters["blue"].stock == 35


def test_a_typed_address_shows_its_trouble_until_it_leads_to_a_link(camp):
    master = camp.master()
    stand = camp.stand(master, "blue")
    (address,) = master.sync.state.addresses
    camp.close(master)
    camp.wait(lambda: not stand.sync.state.master_in_reach)
    stand.sync.dial(address)
    camp.wait(lambda: stand.sync.state.calls == (Call(address, "unreachable"),))
    camp.device("master")
    camp.wait(lambda: stand.sync.state.master_in_reach)
    assert (stand.sync.state.calls, stand.sync.state.trouble) == ((), None)


def test_a_master_whose_port_is_taken_listens_on_another_and_shows_it(camp):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        master = camp.master(options=NetworkOptions(f"127.0.0.1:{taken}", None, False))
        camp.stand(master, "blue")
    assert master.sync.state.port not in (0, taken)


def test_a_key_file_that_cannot_be_written_stops_the_network_but_not_the_trading(camp):
    stand = camp.lone_stand("blue")
    (stand.folder / "device-key.pem").mkdir()
    stand.sync.pair("123456")
    camp.wait(lambda: stand.sync.state.pairing == "failed")
    games.create_game(stand.desk)
    trading.open_shift(stand.desk, "blue", 40)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    assert (stand.sync.state.trouble, stand.desk.game.gutters["blue"].till) == ("key_unusable", 97)
