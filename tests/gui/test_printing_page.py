from tenochtitlan_desk.desk import games
from tenochtitlan_desk.documents.rules_file import read_rules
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
    (strips,) = tmp_path.glob("*/Weitere Seiten/1-Rinnenstreifen.pdf")
    kit = strips.parent.parent
    assert sorted(path.name for path in kit.iterdir()) == [
        "0-Alles-einseitig.pdf",
        "20-Spielgeld.pdf",
        "Plan.toml",
        "Weitere Seiten",
    ]
    assert len(list(strips.parent.glob("*-zum-Abtippen.xlsx"))) == 2
    assert read_rules(kit / "Plan.toml") == master.desk.game.rules
    assert "Steine von 24,5 mm" in page_texts(strips)[0]
    assert announced == f"0-Alles-einseitig.pdf · {len(page_texts(kit / '0-Alles-einseitig.pdf'))} Seiten"
    assert "Spielgeld" in master.text("kitFile1")
    master.check_layout()
    master.tap("furtherPages")
    assert master.text("kitFile0") == "1-Rinnenstreifen.pdf · 4 Seiten"
    assert str(kit) in master.text("savedKit")
    master.check_layout()


def test_the_kit_is_made_for_the_devices_that_the_leader_chose_for_this_game(open_screen, tmp_path):
    master = open_screen("master", rules=Rules(zones=4, slips=1, boys=8))
    master.open("printing")
    master.tap("devices2")
    master.shell.back()
    master.open("printing")
    master.tap("saveKit")
    master.pick(tmp_path)
    (packing,) = tmp_path.glob("*/*/7-Packliste.pdf")
    assert "Klemmbrett" in page_texts(packing)[0]
    games.create_game(master.desk, Rules(boys=31, people=7, slips=8))
    master.settle()
    master.open("printing")
    assert master.text("kitFile1").endswith("26 Seiten")
    assert "andere Regeln" in master.text("staleKit")
    master.check_layout()
    master.tap("devices2")
    assert master.text("kitFile1").endswith("30 Seiten")


def test_an_earlier_kit_is_replaced_only_when_the_leader_says_so_and_a_second_game_needs_only_slips(
    open_screen, tmp_path
):
    rules = Rules(zones=2, slips=2, boys=4)
    kit, beside = tmp_path / "Tenochtitlan Drucksachen", tmp_path / "Tenochtitlan Drucksachen 2"
    kit.mkdir()
    for name in ("0-Alles-einseitig.pdf", "7-Packliste.pdf", "Einkauf.txt"):
        (kit / name).write_text("earlier")
    master = open_screen("master", rules=rules)
    master.open("printing")
    master.shell.last_folder = tmp_path
    master.tap("saveKit", "dialogAccept", "option0")
    master.wait(lambda: master.shell.dialog is None)
    assert {path.read_text() for path in kit.iterdir()} == {"earlier"}
    assert (beside / "0-Alles-einseitig.pdf").exists()

    games.create_game(master.desk, rules)
    master.settle()
    master.open("printing")
    assert master.text("kitFile0") == "Nur-neue-Seiten.pdf · 2 Seiten"
    master.tap("saveKit", "dialogAccept", "option1")
    master.wait(lambda: master.shell.dialog is None)
    assert [page.count("Laufzettel Nr.") for page in page_texts(kit / "Nur-neue-Seiten.pdf")] == [4, 4]
    assert "Packliste" in page_texts(kit / "0-Alles-einseitig.pdf")[0]
    assert [(kit / name).exists() for name in ("7-Packliste.pdf", "Einkauf.txt")] == [False, True]
