"""What the leader reads off the master's home at a glance."""

from tenochtitlan_desk.rules.settings import COLOURS
from tests.support.leader import follow, open_master, pair, paired_stand, shows


def test_stands_are_listed_like_their_gutters_and_a_silent_one_marks_its_gutter(open_screen):
    master = open_master(open_screen)
    stands = [paired_stand(open_screen, master, colour) for colour in COLOURS]
    for row, name in enumerate(("Blau", "Gelb", "Grün", "Weiß")):
        shows(master, f"device{row}", name)
    stands[2].close()
    shows(master, "detail_green", "nicht aktuell")
    assert "nicht aktuell" not in master.text("detail_blue")
    master.check_layout()


def test_a_stand_in_another_game_gets_no_tick(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "green")
    stand.tap("buy3", "confirm")
    pair(master, stand)
    shows(master, "contact0", "in einem anderen Spiel")


def test_a_spare_that_is_switched_off_raises_no_alarm(open_screen):
    master, spare = open_master(open_screen), open_screen()
    paired_stand(open_screen, master, "blue")
    pair(master, spare)
    follow(master, spare)
    shows(master, "linkChip", "2 von 2")
    spare.close()
    shows(master, "contact1", "still")
    assert master.text("linkChip").startswith("1 von 1")
    assert master.text("go_findings") == "Auffälliges: 0"


def test_a_wrong_code_is_told_in_the_leaders_words(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "blue")
    master.tap("go_findings")
    network = master.station.network
    network.open_pairing()
    master.wait(lambda: network.state.code and network.state.port)
    stand.station.network.pair(
        f"{(int(network.state.code) + 1) % 10**6:06}", f"127.0.0.1:{network.state.port}"
    )
    shows(master, "finding_code_missed", "falschen Code eingegeben (127.0.0.1, 1×)")
