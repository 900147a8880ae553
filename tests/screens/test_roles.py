from tenochtitlan_desk.desk import trading


def test_a_stand_that_changes_its_colour_in_the_menu_counts_when_it_comes_back(windowless):
    stand = windowless("stand", "blue")
    assert trading.doubt(stand.desk, "blue") is None
    for colour in ("green", "blue"):
        stand.shell.open("welcome")
        stand.do("choose_colour", colour)
    assert stand.top.now.mode == "count"
