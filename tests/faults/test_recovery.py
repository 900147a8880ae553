import pytest

from tenochtitlan_desk.desk import trading
from tests.support.loop import Loop


def trade_and_stop(camp, victim):
    stations = {"master": camp.master()}
    stations["blue"] = camp.stand(stations["master"], "blue", stock=40)
    trading.book_trade(stations["blue"].desk, "blue", "buy", 10)
    camp.settle()
    camp.close(stations[victim])
    return stations


@pytest.mark.parametrize("victim", ["blue", "master"])
def test_a_device_whose_database_and_key_were_wiped_stays_paired_and_trades_on(tmp_path, victim):
    with Loop(tmp_path) as camp:
        stations = trade_and_stop(camp, victim)
        for name in ("journal.sqlite", "device-key.pem"):
            (tmp_path / victim / name).write_bytes(b"")
        stations[victim] = camp.device(victim)
        trading.book_trade(stations["blue"].desk, "blue", "sell", 1)
        camp.wait(lambda: stations["master"].desk.game.gutters["blue"].trade_count == 2)
        gutter = stations["master"].desk.game.gutters["blue"]
        assert (gutter.stock, gutter.till, gutter.contested) == (31, 97 - 10, False)


@pytest.mark.parametrize("victim", ["blue", "master"])
def test_a_device_that_lost_both_copies_pairs_again_and_the_game_goes_on(tmp_path, victim):
    with Loop(tmp_path) as camp:
        stations = trade_and_stop(camp, victim)
        for name in ("journal.sqlite", "journal.copy"):
            (tmp_path / victim / name).write_bytes(b"")
        stations[victim] = camp.device(victim)
        master, stand = stations["master"], stations["blue"]
        master.take_role("master")
        stand.take_role("stand", ["blue"])
        camp.pair(master, stand)
        trading.open_shift(stand.desk, "blue", 30)
        trading.book_trade(stand.desk, "blue", "sell", 1)
        camp.settle()
        gutter = master.desk.game.gutters["blue"]
        assert (gutter.stock, gutter.till, gutter.contested) == (31, 97 - 10, False)
