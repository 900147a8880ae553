import logging
import os
import socket
import ssl
import threading
import time
from contextlib import suppress

import pytest
from cryptography import x509

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.network.identity import Identity
from tenochtitlan_desk.rules.refusal import Refusal


def shown(camp, master):
    master.sync.open_pairing()
    camp.wait(lambda: master.sync.state.addresses)
    return master.sync.state.code, master.sync.state.addresses[0]


def another(code):
    return f"{(int(code) + 1) % 1_000_000:06}"


def attempt(camp, stand, code, address):
    stand.sync.pair(code, address)
    camp.wait(lambda: stand.sync.state.pairing != "searching")
    return stand.sync.state.pairing_trouble or stand.sync.state.pairing


def test_a_wrong_code_is_named_on_both_sides_and_the_right_one_still_works(camp):
    master, stand = camp.master(), camp.lone_stand("blue")
    code, address = shown(camp, master)
    assert attempt(camp, stand, another(code), address) == "wrong_code"
    assert [refusal.code for refusal in master.sync.state.refusals] == ["wrong_code"]
    assert (master.sync.state.devices, stand.sync.state.devices, stand.desk.state) == ((), (), None)
    assert attempt(camp, stand, f"{code[:3]} {code[3:]}", address) == "paired"
    camp.wait(lambda: not master.sync.state.refusals)


def test_five_wrong_codes_end_the_pairing(camp):
    master, stand = camp.master(), camp.lone_stand("blue")
    code, address = shown(camp, master)
    for _ in range(5):
        assert master.sync.state.code == code
        assert attempt(camp, stand, another(code), address) == "wrong_code"
    assert (master.sync.state.pairing_trouble, master.sync.state.code) == ("too_many_tries", "")
    stand.sync.pair(code, address)
    camp.wait(lambda: stand.sync.state.pairing_trouble == "pairing_closed")
    assert master.sync.state.devices == ()


def test_six_devices_pair_at_once_with_one_code(camp):
    master = camp.master()
    stands = [camp.lone_stand("blue", f"stand {number}") for number in range(6)]
    code, address = shown(camp, master)
    for stand in stands:
        stand.sync.pair(code, address)
    camp.wait(lambda: all(stand.sync.state.pairing == "paired" for stand in stands))
    assert (len(master.sync.state.devices), master.sync.state.code) == (6, code)


def test_a_code_runs_out_after_a_quarter_of_an_hour(camp):
    minutes = [0]
    master = camp.master(world=World(steady_ms=lambda: minutes[0] * 60_000))
    master.sync.open_pairing()
    for minutes[0], trouble in [(14, None), (16, "code_expired")]:
        master.tick()
        assert (master.sync.state.pairing_trouble, bool(master.sync.state.code)) == (
            trouble,
            not trouble,
        )


@pytest.mark.parametrize("typed", ["", "12345", "1234567", "12345x", "١٢٣٤٥٦"])
def test_what_is_not_six_digits_is_refused_before_anything_is_dialled(camp, typed):
    with pytest.raises(Refusal, match="bad_code"):
        camp.lone_stand("blue").sync.pair(typed)


@pytest.mark.parametrize("right", [True, False])
def test_the_master_dials_a_stand_that_has_typed_a_code(camp, right):
    master, stand = camp.master(), camp.lone_stand("blue")
    code, _ = shown(camp, master)
    stand.sync.pair(code if right else another(code))
    camp.wait(lambda: stand.sync.state.addresses)
    master.sync.dial(stand.sync.state.addresses[0])
    camp.wait(lambda: stand.sync.state.pairing != "searching")
    assert stand.sync.state.pairing_trouble == (None if right else "wrong_code")
    assert [device.dialled_by for device in stand.sync.state.devices] == (["them"] if right else [])


def test_the_address_given_at_the_start_is_where_a_code_is_tried(camp):
    master = camp.master()
    code, address = shown(camp, master)
    stand = camp.lone_stand("blue", options=NetworkOptions("127.0.0.1:0", address, False))
    assert attempt(camp, stand, code, None) == "paired"


def test_a_relay_with_a_certificate_of_its_own_cannot_pass_the_right_code_on(camp, tmp_path):
    master, stand = camp.master(), camp.lone_stand("blue")
    code, _ = shown(camp, master)
    as_server, as_client = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    as_server.load_cert_chain(Identity(tmp_path).path)
    as_client.check_hostname, as_client.verify_mode = False, ssl.CERT_NONE

    def relay():
        with (
            suppress(OSError),
            as_server.wrap_socket(listener.accept()[0], server_side=True) as near,
            as_client.wrap_socket(socket.create_connection(("127.0.0.1", port))) as far,
        ):
            while True:  # The two sides take turns.
                far.sendall(near.recv(65_536))
                near.sendall(answer := far.recv(65_536))
                if not answer:
                    return

    port = master.sync.state.port
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=relay, daemon=True)
        thread.start()
        assert attempt(camp, stand, code, f"127.0.0.1:{listener.getsockname()[1]}") == "wrong_code"
        thread.join()
    assert master.sync.state.devices == ()


def test_devices_whose_clocks_are_decades_apart_pair_and_agree(camp):
    master = camp.master(world=World(wall_ms=lambda: 0))
    stand = camp.stand(master, "blue", stock=40, world=World(wall_ms=lambda: int(time.time() + 1e9) * 1000))
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.settle()
    assert master.desk.game.gutters["blue"].till == 97
    # OpenSSL reads the system's clock, which no test may set.
    certificate = x509.load_der_x509_certificate(Identity(stand.folder).certificate)
    assert (certificate.not_valid_before_utc.year, certificate.not_valid_after_utc.year) == (1970, 9999)


def test_the_private_key_is_in_its_two_files_alone_and_the_code_in_none(camp, caplog):
    caplog.set_level(logging.DEBUG)
    master, stand = camp.master(), camp.lone_stand("blue")
    code, address = shown(camp, master)
    assert attempt(camp, stand, code, address) == "paired"
    camp.close(master)
    key_file = master.folder / "device-key.pem"
    key = key_file.read_bytes().splitlines()[2]
    holders = {path for path in master.folder.rglob("*.*") if key in path.read_bytes()}
    assert holders == {key_file, key_file.with_suffix(".copy")}
    assert key.decode() not in caplog.text
    assert code not in caplog.text.split()
    assert os.name != "posix" or all(path.stat().st_mode & 0o077 == 0 for path in holders)


def test_a_stand_sends_nothing_to_a_master_with_another_key_until_they_pair_again(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    camp.settle()
    camp.close(master)
    for name in ("device-key.pem", "device-key.copy"):
        (master.folder / name).unlink()
    trading.book_trade(stand.desk, "blue", "buy", 10)
    master = camp.device("master")
    camp.wait(lambda: stand.sync.state.trouble == "not_paired")
    assert master.desk.game.gutters["blue"].till == 0
    camp.pair(master, stand)
    camp.settle()
    assert master.desk.game.gutters["blue"].till == 97


def test_a_stand_whose_key_is_damaged_in_both_files_keeps_its_trades_and_pairs_again(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    camp.settle()
    camp.close(stand)
    for name in ("device-key.pem", "device-key.copy"):
        (stand.folder / name).write_text("-----BEGIN PRIVATE KEY-----\nMIGH")
    stand = camp.device("blue")
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.wait(lambda: stand.sync.state.trouble == "not_paired" and master.sync.state.refusals)
    assert master.sync.state.refusals[0].code == "peer_unpaired"
    assert master.desk.game.gutters["blue"].till == 0
    camp.pair(master, stand)
    camp.settle()
    assert (master.desk.game.gutters["blue"].till, stand.sync.state.trouble) == (97, None)


def test_typing_the_code_again_on_a_linked_stand_does_no_harm(camp):
    master = camp.master()
    stand = camp.stand(master, "blue")
    assert attempt(camp, stand, *shown(camp, master)) == "paired"
    camp.settle()
    assert len(master.sync.state.devices) == 1


def test_a_helper_who_types_his_own_address_is_told_so(camp):
    stand = camp.lone_stand("blue")
    stand.sync.pair("123456")
    camp.wait(lambda: stand.sync.state.addresses)
    with pytest.raises(Refusal, match="own_address"):
        stand.sync.pair("123456", stand.sync.state.addresses[0])
