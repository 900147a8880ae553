"""What the leader reads off the master's home at a glance."""

from tenochtitlan_desk.desk import games, play
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.leader import follow, open_master, pair, paired_stand, shows
from tests.support.phones import NoPort, Phone


def test_a_silent_stand_marks_its_gutter(open_screen):
    master = open_master(open_screen)
    play.start_clock(master.desk)
    stands = [paired_stand(open_screen, master, colour) for colour in COLOURS]
    stands[2].close()
    shows(master, "detail_green", "nicht aktuell")
    assert "nicht aktuell" not in master.text("detail_blue")
    master.check_layout()


def test_a_stand_in_another_game_gets_no_tick(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "green")
    stand.tap("buy3", "confirm")
    pair(master, stand)
    master.tap("go_stations")
    shows(master, "code_stand_green_note", "in einem anderen Spiel")
    master.tap("back", "explain", *["next"] * 7, "start")
    assert master.text("dialogText").startswith("Noch in einem anderen Spiel: Börse Grün")
    assert master.desk.clock.reading() is None


def test_a_spare_that_is_switched_off_raises_no_alarm(open_screen):
    master, spare = open_master(open_screen), open_screen()
    paired_stand(open_screen, master, "blue")
    pair(master, spare)
    follow(master, spare)
    play.start_clock(master.desk)
    master.wait(lambda: master.item("go_stations").property("detail") == "2/2 verbunden")
    spare.close()
    master.wait(lambda: master.item("go_stations").property("detail") == "1/1 verbunden")
    assert not master.has("go_findings")


def test_a_wrong_code_is_told_in_the_leaders_words(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "blue")
    master.open("findings")
    network = master.app.sync
    network.open_pairing()
    master.wait(lambda: network.state.code and network.state.port)
    stand.app.sync.pair(f"{(int(network.state.code) + 1) % 10**6:06}", f"127.0.0.1:{network.state.port}")
    shows(master, "finding_code_missed", "falschen Code eingegeben (127.0.0.1, 1×)")


def test_trades_in_the_practice_game_are_put_to_the_leader_on_home(open_screen):
    master = open_screen("master", rules=Rules(), practice=True)
    phone = Phone.at(NoPort(master.app))
    phone.count(38)
    phone.sync()
    games.create_game(master.desk, name="Lager", master=True)
    phone.trade("buy", 3)
    phone.sync()
    master.wait(lambda: master.has("decide"))
    master.tap("decide")
    assert master.text("dialogTitle") == "Gehören sie zu „Lager“?"
    master.tap("option0")
    assert (master.has("decide"), master.desk.game.gutters["blue"].till) == (False, 28)
