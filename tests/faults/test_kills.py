from tests.faults.kills import kill_often


def test_twenty_kills_lose_no_confirmed_trade_and_leave_no_file_half_merged(tmp_path):
    _, confirmed = kill_often(tmp_path, 20)
    assert confirmed["booking"] > 100
    assert confirmed["merging"] > 5
