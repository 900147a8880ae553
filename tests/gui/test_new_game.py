from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.planning.new_game import NewGamePage
from tests.gui.test_plan import read
from tests.support.leader import open_master, write


def test_a_game_by_the_rule_sheet_takes_one_tap(open_screen):
    master = open_screen("master")
    assert master.text("create") == "Nach Regelblatt spielen"
    master.tap("create")
    state = master.desk.game
    assert (state.rules, state.game.practice, state.master) == (Rules(), False, master.desk.device)
    assert master.text("go_planDetail") == "48 Kinder · 90 Minuten · 11 Leute"


def test_everything_the_leader_sets_becomes_the_game(open_screen):
    master = open_screen("master")
    master.tap("more")
    assert all(sum in master.texts() for sum in ("4×9 + 5×10 + 1×11 = 97 Gold", "5×9 + 5×10 = 95 Gold"))
    write(master, "gameName", "Lager <b>Süd")
    write(master, "prize", " Eis ")
    master.tap(
        "practice", "askDistrict", "animals", "pricing_own_zone", "tab_colours", "shade_white4", "roofs6"
    )
    write(master, "name_blue", " Meer ")
    master.tap("tab_numbers", "number_minutes")
    master.type(60)
    master.tap("number_pallets4")
    master.type(2)
    master.tap("done", "create")
    game = master.desk.game.game
    assert (game.name, game.practice) == ("Lager <b>Süd", True)
    assert game.rules == Rules(
        pricing="own_zone",
        minutes=60,
        pallets=(5, 3, 1, 2),
        names={"blue": "Meer", "white": "Orange"},
        shades={"white": "#FFA94D"},
        teams={"blue": "Kolibris", "yellow": "Jaguare", "green": "Schlangen", "white": "Adler"},
        prize="Eis",
        roof_name="Grau",
        roof_shade="#C9C9C9",
        ask_district=True,
    )


def test_red_bricks_warn_of_red_roofs_until_those_are_of_paper(open_screen):
    master = open_screen("master")
    master.tap("propose", "more", "tab_colours", "shade_white8")
    assert "wie die Steine in Rot" in master.text("roofsWarning")
    master.tap("done", "resetRules")
    assert "wie die Steine in Rot" in read(master, "warnings")
    master.tap("more", "tab_colours", "roofs9", "done")
    assert not master.has("warnings")
    assert "Papier" in master.text("pack2")
    master.tap("create")
    assert (master.desk.game.rules.shades, master.desk.game.rules.paper_roofs) == ({"white": "#A81616"}, True)


def test_wrong_settings_are_refused_by_name_and_can_be_mended(open_screen):
    master = open_screen("master")
    master.tap("more", "tab_numbers", "number_zones")
    master.type(25)
    assert master.notice == "„Zonen je Rinne“ muss zwischen 2 und 24 liegen."
    master.tap("dialogCancel", "number_minutes")
    master.type(8)
    master.tap("done", "create")
    assert "Muschelhorn" in master.notice
    master.shell.hide_notice()
    master.tap("more", "tab_numbers", "number_horn_minutes")
    master.type(4)
    master.tap("tab_colours", "shade_blue1", "done", "create")
    assert "heißen gleich" in master.notice
    assert master.desk.state is None
    master.tap("more", "tab_colours", "shade_blue0", "done", "create")
    assert master.desk.game.rules == Rules(minutes=8, horn_minutes=4, prize="")


def test_a_rules_file_fills_the_page_and_a_wrong_one_changes_nothing(open_screen, tmp_path):
    (good := tmp_path / "good.toml").write_text("start_stock = 50\n")
    (bad := tmp_path / "bad.toml").write_text("start_stock = 60\nzones = 99\n")
    master = open_screen("master")
    master.tap("more", "loadRules")
    master.pick(good)
    master.tap("loadRules")
    master.pick(bad)
    assert "zones" in master.notice
    master.tap("dialogCancel", "done", "create")
    assert master.desk.game.rules == Rules(start_stock=50)


def test_a_game_under_way_is_left_only_after_a_question(open_screen):
    master = open_master(open_screen, name="Erstes")
    play.start_clock(master.desk)
    master.open(NewGamePage, rules=Rules(boys=20))
    master.tap("create")
    assert master.desk.game.game.name == "Erstes"
    master.tap("option0")
    assert master.desk.game.rules.boys == 20


def test_an_earlier_game_is_exported_and_played_on_with_this_device_as_its_master(open_screen, tmp_path):
    master = open_screen()
    games.create_game(master.desk, name="Gestern")
    play.begin_without_clock(master.desk)
    trading.open_shift(master.desk, "blue", 38)
    trading.book_trade(master.desk, "blue", "buy", 3)
    games.create_game(master.desk, name="Probe", practice=True)
    master.tap("role_master", "menu", "go_games")
    assert [master.text("game0"), master.text("game1")] == ["Probe", "Gestern"]
    assert not master.has("join1"), "a practice game takes in no real one"
    master.tap("open1")
    master.check_layout()
    (folder := tmp_path / "exports").mkdir()
    master.tap("go_evaluation", "export_csv")
    master.pick(folder)
    assert len(next(folder.iterdir()).read_text("utf-8").splitlines()) == 1 + 1
    assert master.desk.game.game.name == "Probe"
    master.shell.hide_notice()
    master.tap("back", "resumeGame", "option0")
    assert master.text("gutter_blue") == "35 Steine · Kurs 10"
    assert master.desk.game.master == master.desk.device
    master.tap("menu", "go_games", "newGame", "create", "option0")
    assert len(master.desk.game_index.games) == 3
