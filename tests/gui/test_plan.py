import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.setup.saved_kit import kit_state, note_saved
from tests.support.leader import agree, open_master, paired_stand, write
from tests.support.screens import SIZES, UPRIGHT
from tests.support.simulated import book_game

SMALL = Rules(boys=16, minutes=40, people=3)


@pytest.fixture
def master(open_screen):
    return open_screen("master")


def answer(screen, *figures, device):
    for figure in figures:
        screen.type(figure)
    screen.tap(f"device_{device}")


def wait_for_plan(screen):
    screen.wait(lambda: screen.shell.page.view().progress is None, seconds=120)


def test_five_answers_lead_to_a_plan_that_shows_what_to_bring_before_anything_is_fixed(master):
    master.tap("more")
    write(master, "gameName", "Pfingsten")
    write(master, "team_green", "Kolibris")
    master.tap("pricing_own_zone", "done")
    master.check_layout([SIZES[0], UPRIGHT])
    answer(master, 31, 75, 7, 300, device="paper")
    assert not master.item("create").isEnabled()
    master.wait(lambda: master.shell.page.view().progress > 0, seconds=120)
    wait_for_plan(master)
    assert [master.text(f"exchange{n}") for n in (0, 1)] == ["Börse Blau + Gelb", "Börse Grün + Weiß"]
    assert master.text("posts") == "Leitung + Bauplatz + Dachstand: 1 Person\nJede der vier Basen: 1 Person"
    assert [line.partition(":")[0] for line in master.text("materials").splitlines()] == [
        "Steine",
        "Gold",
        "Dächer",
        "Rinnen",
        "Drucksachen",
    ]
    assert "8 statt 13 Laufzettel" in master.text("changes")
    assert (master.has("warnings"), master.desk.state) == (False, None)
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("create")
    game, rules = master.desk.game.game, master.desk.game.rules
    assert (rules.boys, rules.minutes, rules.people, rules.prize) == (31, 75, 7, "")
    assert (game.name, rules.pricing, rules.teams) == ("Pfingsten", "own_zone", {"green": "Kolibris"})
    assert [post.device for post in posts(rules) if post.gutters] == ["paper", "paper"]
    assert rules.most_bricks <= 300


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
    answer(master, 16, 40, 7, 10, device="tablets")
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
    assert master.item("create").isEnabled()
    master.shell.hide_notice()
    master.tap("wish_minutes")
    master.type(50)
    assert not master.item("create").isEnabled()


def test_the_rule_sheets_numbers_stand_beside_the_fitted_ones_with_their_warnings(master):
    answer(master, 48, 40, 2, 300, device="tablets")
    master.tap("resetRules")
    wait_for_plan(master)
    assert all(
        words in master.text("warnings") for words in ("mehr Steine, als ihr habt", "Jedes zwanzigste")
    )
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
    master.tap("resetRules", "exchange1", "option3")
    assert master.text("wish_device") == "gemischt"
    master.tap("create")
    assert devices(master) == ["phones", "paper"]
    master.open("plan")
    master.tap("resetRules", "exchanges")
    assert not master.has("option2"), "two helpers cannot keep three exchanges"
    master.tap("option0")
    assert master.text("exchange0") == "Börse Blau + Gelb + Grün + Weiß"
    master.check_layout([SIZES[0], UPRIGHT])


def devices(screen):
    return [post.device for post in posts(screen.desk.game.rules) if post.gutters]


def test_paper_instead_changes_the_whole_exchange_in_the_plan_and_no_number(open_screen):
    master = open_screen("master", rules=Rules(people=7, start_gold=50))
    note_saved(master.desk)
    master.tap("go_stations", "level_blue", "create")
    assert (devices(master), master.desk.game.rules.start_gold) == (["paper", "phones"], 50)
    assert (master.text("title"), kit_state(master.desk)) == ("Vorher", "stale")
    games.start_clock(master.desk)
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


def test_a_changed_plan_quietly_replaces_the_unplayed_game_and_marks_the_kit(open_screen):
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
    assert (stand.shell.dialog, stand.desk.game.gutters["blue"].holder) == (None, None)
    agree(master, stand)
    master.open("games")
    assert [master.has("game0"), master.has("game1")] == [True, False]


@pytest.mark.parametrize("deed", ["trade", "clock"])
def test_once_play_has_begun_a_changed_plan_is_a_new_game_after_a_question(open_screen, deed):
    master = open_screen("master", rules=SMALL)
    master.open("plan")
    trading.open_shift(master.desk, "blue", 38)
    assert games.is_unplayed(master.desk)
    trading.book_trade(master.desk, "blue", "buy", 1) if deed == "trade" else games.start_clock(master.desk)
    master.tap("resetRules", "create")
    assert len(master.desk.game_index.games) == 1
    master.tap("option0")
    assert (len(master.desk.game_index.games), games.replaced_games(master.desk)) == (2, set())


def test_the_last_game_is_measured_beside_the_guesses(master):
    def lap():
        return master.shell.page.view().lap

    def tap_guesses(*names):
        master.tap("tab_numbers", "guesses", *names)

    book_game(master.desk, "lap_seconds=120 handful=6", Rules(boys=24, minutes=45))
    master.settle()
    master.shell.hide_banner()
    master.open("plan")
    master.tap("more")
    assert lap().startswith("210 ")
    assert lap().endswith("(geschätzt)")
    tap_guesses("measure")
    master.wait(lambda: master.text("counts_lap_seconds") == "gemessen", seconds=120)
    assert (master.text("assumed_handful"), master.text("measured_handful")[:2]) == ("10", "6 ")
    assert master.text("counts_walk_seconds") == "geschätzt"
    master.check_layout()
    master.tap("back")
    assert 105 < int(lap()[:3]) < 135
    assert lap().endswith("(gemessen)")
    tap_guesses("forget", "back")
    assert lap().startswith("210 ")
