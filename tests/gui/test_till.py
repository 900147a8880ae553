from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.screens.stand.till import TillPage


def test_a_count_of_the_till_says_how_far_off_it_is_until_the_till_changes(open_screen):
    stand = open_screen("stand", "blue")
    stand.tap("buy3", "confirm")
    stand.open(TillPage, desk=stand.desk, colours=("blue",))
    for gold, verdict in ((328, "Stimmt"), (330, "2 zu viel"), (325, "3 zu wenig")):
        stand.tap("countTill")
        stand.type(gold)
        assert stand.text("lastCount").endswith(verdict)
    stand.tap("topUp")
    stand.type(50)
    assert stand.text("lastCount").endswith("Gold")
    trading.count_till(stand.desk, "blue", 378)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    assert stand.text("lastCount").endswith("Gold")
