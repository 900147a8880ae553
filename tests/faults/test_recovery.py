import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.copies.recovery import start_afresh
from tests.support.camp import Camp


@pytest.mark.parametrize("victim", ["blue", "master"])
def test_a_device_whose_database_was_wiped_pairs_again_and_the_game_goes_on(tmp_path, victim):
    with Camp(tmp_path) as camp:
        stations = {"master": camp.master()}
        stations["blue"] = camp.stand(stations["master"], "blue", stock=40)
        trading.book_trade(stations["blue"].desk, "blue", "buy", 10)
        camp.settle()
        camp.close(stations[victim])
        (tmp_path / victim / "journal.sqlite").write_bytes(b"")

        start_afresh(tmp_path / victim)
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
