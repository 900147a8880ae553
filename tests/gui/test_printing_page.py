from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.settings import Rules
from tests.support.printed import page_texts


def test_the_leader_saves_the_kit_for_a_brick_that_he_measured(open_screen, tmp_path):
    master = open_screen("master", rules=Rules(zones=4, slips=1, boys=4))
    master.open("printing")
    master.tap("brick2")
    master.type("318")
    assert "7 bis 100 mm" in master.notice
    master.tap("dialogCancel", "brick2")
    master.type("24,5")
    assert master.text("gutterLength").endswith("Eine echte Rinne wäre 49 cm lang.")
    announced = master.text("kitFile0")
    master.tap("saveKit")
    master.pick(tmp_path)
    (strips,) = tmp_path.glob("*/1-Rinnenstreifen.pdf")
    assert "Steine von 24,5 mm" in page_texts(strips)[0]
    assert (
        announced
        == f"0-Alles-einseitig.pdf · {len(page_texts(strips.parent / '0-Alles-einseitig.pdf'))} Seiten"
    )
    assert "Spielgeld" in master.text("kitFile1")
    master.check_layout()
    master.tap("furtherPages")
    assert master.text("kitFile0") == "1-Rinnenstreifen.pdf · 4 Seiten"
    assert str(strips.parent) in master.text("savedKit")
    master.check_layout()


def test_the_kit_is_made_for_the_devices_that_the_leader_chose_for_this_game(open_screen, tmp_path):
    master = open_screen("master", rules=Rules(zones=4, slips=1, boys=8))
    master.open("printing")
    master.tap("devices2")
    master.shell.back()
    master.open("printing")
    master.tap("saveKit")
    master.pick(tmp_path)
    (packing,) = tmp_path.glob("*/7-Packliste.pdf")
    assert "Klemmbretter" in page_texts(packing)[0]
    games.create_game(master.desk, Rules(boys=31, people=7, slips=8))
    master.settle()
    master.open("printing")
    assert master.text("kitFile0").endswith("23 Seiten")
    assert "andere Regeln" in master.text("staleKit")
    master.check_layout()
    master.tap("devices2")
    assert master.text("kitFile0").endswith("27 Seiten")
