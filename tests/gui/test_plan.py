import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import Rules, limits
from tenochtitlan_desk.screens.planning.saved_kit import kit_state, note_saved
from tests.support.leader import agree, open_master, paired_stand, write
from tests.support.screens import SIZES, UPRIGHT
from tests.support.simulated import book_game
from tests.support.time import Time

SMALL = Rules(boys=16, minutes=40, people=3)


@pytest.fixture
def master(open_screen):
    return open_screen("master")


def answer(screen, *figures, device):
    for figure in figures:
        screen.type(figure)
    screen.tap(f"device_{device}")


def fits_without_scrolling(screen):
    screen.check_layout([(911, 512), *SIZES, UPRIGHT])
    items = touch.visible_items(screen.quick.contentItem())
    return not any(item.inherits("QQuickFlickable") for item in items)


def wait_for_plan(screen):
    screen.wait(lambda: screen.shell.page.view().progress is None, seconds=120)


def read(screen, key):
    """The text of the dialog behind a key."""
    screen.tap(key)
    screen.check_layout([SIZES[0], UPRIGHT])
    text = screen.text("dialogText")
    screen.tap("dialogCancel")
    return text


def answers(screen):
    return [screen.text(f"wish_{key}") for key in ("children", "minutes", "people", "bricks", "lap_seconds")]


def test_six_answers_lead_to_a_map_and_five_things_to_pack_before_anything_is_fixed(master):
    master.tap("more")
    write(master, "gameName", "Pfingsten")
    write(master, "team_green", "Kolibris")
    master.tap("pricing_own_zone", "done")
    answer(master, 31, 75, 7, 300, "3:20", device="paper")
    assert not master.item("create").isEnabled()
    master.wait(lambda: master.shell.page.view().progress > 0, seconds=120)
    wait_for_plan(master)
    shown = master.texts().splitlines()
    assert {"Börse Blau + Gelb", "Börse Grün + Weiß", "Base Kolibris", "Runde: 3:20"} <= set(shown)
    things = [master.text(f"pack{index}").split()[-1] for index in range(5)]
    assert things == ["Steine", "Münzen", "Dachsteine", "Seiten", "Arbeit"]
    assert (master.has("warnings"), master.desk.state) == (False, None)
    assert fits_without_scrolling(master)
    assert "statt 13 Laufzettel" in read(master, "reasons")
    assert "Laufzettel" in read(master, "post3")
    master.tap("create")
    game, rules = master.desk.game.game, master.desk.game.rules
    assert (rules.boys, rules.minutes, rules.people, rules.lap_seconds, rules.prize) == (31, 75, 7, 200, "")
    assert (game.name, rules.pricing, rules.teams) == ("Pfingsten", "own_zone", {"green": "Kolibris"})
    assert [post.device for post in posts(rules) if post.gutters] == ["paper", "paper"]
    assert rules.most_bricks <= 300


def test_a_lap_is_typed_in_seconds_stopped_or_given_in_metres(open_screen):
    master = open_screen("master", time=Time())
    master.tap("wish_lap_seconds", "digit9", "digit5")
    assert master.text("hint") == "95 Sekunden sind 1:35 Minuten."
    master.check_layout([SIZES[0], UPRIGHT])
    master.tap("stopwatch")
    master.pass_time(seconds=100)
    assert (master.text("typed"), master.text("stopwatch")) == ("1:40", "Stopp")
    master.pass_time(seconds=52)
    master.tap("stopwatch")
    master.pass_time(seconds=30)
    master.tap("dialogAccept")
    assert master.text("wish_lap_seconds") == "2:32"
    master.tap("wish_lap_seconds", "metres")
    for key in (Qt.Key.Key_3, Qt.Key.Key_0, Qt.Key.Key_0, Qt.Key.Key_Return):
        master.settle()
        QTest.keyClick(master.quick, key)
    master.tap("wish_children")
    assert master.text("wish_lap_seconds") == "3:00"  # 300 m at 2 m/s, and 30 s at the bases.


@pytest.mark.parametrize("lap", ["5", "60:00"])
def test_an_absurd_lap_is_refused_with_what_would_do(master, lap):
    master.tap("wish_lap_seconds")
    master.type(lap)
    assert "Gut sind 2 bis 5 Minuten" in master.notice
    assert master.text("wish_lap_seconds") == "3:30"


@pytest.mark.parametrize("keys", ["wish_people", "create", "more done"])
def test_what_is_typed_counts_whichever_key_leaves_the_question(open_screen, keys):
    master = open_screen("master", rules=SMALL)
    master.open("plan")
    master.tap("wish_minutes", "digit7", "digit5", *keys.split())
    assert answers(master)[:3] == ["16", "75", "3"]


def test_answers_outlast_going_back_and_a_restart(open_screen):
    master = open_screen("master")
    master.type(31)
    master.tap("digit7", "digit5", "back")
    master.close()
    master = open_screen(folder=master.folder)
    assert (answers(master)[:2], master.text("dialogTitle")) == (
        ["31", "75"],
        "Wie viele Minuten spielt ihr?",
    )


def test_unsaved_answers_leave_the_game_as_it_is_and_say_so(open_screen):
    master = open_screen("master", rules=SMALL)
    master.open("plan")
    master.tap("wish_minutes", "digit7", "digit5", "back")
    assert (master.desk.game.rules, "erst mit „So spielen wir“" in master.notice) == (SMALL, True)
    master.open("plan")
    assert answers(master)[1] == "75"


def test_laptop_and_paper_each_say_where_the_laptop_is(master):
    master.tap("wish_device")
    assert [
        (master.text(key), master.item(key).property("detail")) for key in ("device_laptop", "device_paper")
    ] == [
        ("Laptop + Papier", "eine Börse bucht hier, die anderen auf Papier"),
        ("Nur Papier", "der Laptop bleibt bei dir, für Uhr und Wertung"),
    ]


def test_every_number_has_a_key_in_one_group_and_the_usual_ones_come_first(master):
    master.tap("more", "tab_numbers")
    keys = [one.key for group in master.shell.page.view().groups for one in group.numbers]
    assert keys[:4] == ["row_stones", "row_gold", "slips", "start_gold"]
    assert sorted(key for key in keys if "pallets" not in key) == sorted(
        limits().keys() - {"boys", "lap_seconds"}
    )


def test_a_keyboard_answers_the_questions_too(master):
    master.settle()
    for key in (
        Qt.Key.Key_2,
        Qt.Key.Key_0,
        Qt.Key.Key_Return,
        Qt.Key.Key_Return,
        Qt.Key.Key_5,
        Qt.Key.Key_Return,
    ):
        QTest.keyClick(master.quick, key)
        master.settle()
    assert [master.text(f"wish_{key}") for key in ("children", "minutes", "people")] == ["20", "90", "5"]


def test_a_wish_that_cannot_be_met_offers_the_nearest_and_a_wrong_figure_changes_nothing(master):
    answer(master, 16, 40, 7, 10, "", device="tablets")
    wait_for_plan(master)
    offer = master.text("verdict")
    assert offer.startswith("Die Steine reichen nicht")
    assert not master.item("create").isEnabled()
    master.check_layout()
    master.tap("takeNearest")
    assert f"{master.text('wish_bricks')} Steine je Farbe" in offer
    master.tap("wish_people")
    master.type(1)
    assert "2 bis 100" in master.notice
    master.shell.hide_notice()
    master.tap("erase")
    master.type(7)
    assert master.item("create").isEnabled()
    master.tap("wish_minutes")
    master.type(50)
    assert not master.item("create").isEnabled()


def test_the_rule_sheets_numbers_stand_beside_the_fitted_ones_with_their_warnings(master):
    answer(master, 48, 40, 2, 300, "", device="tablets")
    master.tap("resetRules")
    wait_for_plan(master)
    assert fits_without_scrolling(master)
    warnings = read(master, "warnings")
    assert all(words in warnings for words in ("mehr Steine, als ihr habt", "Jedes zwanzigste"))
    master.tap("create")
    assert (master.desk.game.rules.slips, master.desk.game.rules.people) == (13, 2)


def test_phones_lead_to_the_network_check_and_paper_is_the_way_out(master):
    master.tap("wish_device", "device_phones", "resetRules", "create")
    assert master.shell.page_name == "network_check"
    master.tap("usePaper", "create")
    assert (master.shell.page_name, master.desk.game.rules.device) == ("master", "paper")


def test_each_exchange_has_its_device_and_the_gutters_can_be_shared_anew(open_screen):
    master = open_screen("master", rules=SMALL)
    master.open("plan")
    master.tap("reasons", "option0", "post2", "option3")
    assert master.text("wish_device") == "gemischt"
    master.tap("create")
    assert devices(master) == ["phones", "paper"]
    master.open("plan")
    master.tap("post1", "option4")
    assert not master.has("option2"), "two helpers cannot keep three exchanges"
    master.tap("option0")
    assert "Börse Blau + Gelb + Grün + Weiß" in master.texts()
    master.check_layout([SIZES[0], UPRIGHT])


def devices(screen):
    return [post.device for post in posts(screen.desk.game.rules) if post.gutters]


def test_paper_instead_changes_the_whole_exchange_in_the_plan_and_no_number(open_screen):
    master = open_screen("master", rules=Rules(people=7, start_gold=50))
    note_saved(master.desk)
    master.tap("go_stations", "level_blue", "create")
    assert (devices(master), master.desk.game.rules.start_gold) == (["paper", "phones"], 50)
    assert (master.text("title"), kit_state(master.desk)) == ("Vorher", "stale")
    play.start_clock(master.desk)
    master.open("stations")
    master.tap("level_green", "option0")
    assert master.shell.page_name == "level"


def test_the_leaders_own_numbers_outlast_saving_and_a_changed_answer(open_screen):
    master = open_screen("master", rules=SMALL)
    master.open("plan")
    master.tap("more", "tab_numbers", "number_start_gold")
    master.type(50)
    master.tap("done", "create")
    for children in (15, 14):
        master.open("plan")
        master.tap("wish_children")
        master.type(children)
        master.tap("create")
        assert (master.desk.game.rules.boys, master.desk.game.rules.start_gold) == (children, 50)


def test_a_changed_plan_stays_the_same_game_with_its_counts_and_marks_the_kit(open_screen):
    master = open_master(open_screen, SMALL, name="Lager")
    stand = paired_stand(open_screen, master, "blue")
    first = master.desk.game.game.id
    note_saved(master.desk)
    master.open("plan")
    master.tap("create")
    assert (master.desk.game.game.id, kit_state(master.desk)) == (first, "saved")
    master.open("plan")
    master.tap("more", "pricing_own_zone", "done", "create")
    assert (master.desk.game.game.name, kit_state(master.desk)) == ("Lager", "stale")
    assert "Drucksachen neu" in master.notice
    stand.wait(lambda: stand.desk.game.rules.pricing == "own_zone")
    assert (stand.shell.dialog, stand.desk.game.gutters["blue"].stock) == (None, 38)
    assert (stand.desk.game.game.id, stand.has("buy1")) == (first, True)
    agree(master, stand)
    master.open("games")
    assert [master.has("game0"), master.has("game1")] == [True, False]


def test_once_play_has_begun_a_changed_plan_is_a_new_game_after_a_question(open_screen):
    master = open_screen("master", rules=SMALL)
    master.open("plan")
    play.start_clock(master.desk)
    master.tap("reasons", "option0", "create")
    assert len(master.desk.game_index.games) == 1
    master.tap("option0")
    assert len(master.desk.game_index.games) == 2


def test_the_last_game_is_measured_beside_the_guesses(master):
    book_game(master.desk, "lap_seconds=120 handful=6", Rules(boys=24, minutes=45))
    master.settle()
    master.shell.hide_banner()
    master.open("plan")
    assert master.text("wish_lap_seconds") == "3:30"
    master.tap("more", "guesses", "measure")
    master.wait(lambda: master.text("counts_lap_seconds") == "gemessen", seconds=120)
    assert (master.text("assumed_handful"), master.text("measured_handful")[:2]) == ("10", "6 ")
    assert master.text("counts_walk_seconds") == "geschätzt"
    master.check_layout()
    master.tap("back", "back")
    assert "1:45" < master.text("wish_lap_seconds") < "2:15"
    master.tap("more", "guesses", "forget", "back", "back")
    assert master.text("wish_lap_seconds") == "3:30"
