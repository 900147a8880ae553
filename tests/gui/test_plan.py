import pytest

from tenochtitlan_desk.rules.settings import Rules
from tests.support.screens import SIZES, UPRIGHT
from tests.support.simulated import book_game


@pytest.fixture
def master(open_screen):
    return open_screen("master")


def wish(screen, **figures):
    for key, value in figures.items():
        screen.tap(f"wish_{key}")
        screen.type(value)


def propose(screen):
    screen.tap("propose")
    screen.wait(lambda: screen.shell.page.view().stage != "planning", seconds=120)


def test_one_tap_creates_the_planned_game_with_the_names_and_price_rule_of_the_form(master):
    form = master.shell.page
    form.set_name("Pfingsten")
    form.name_team("green", "Kolibris")
    form.set_pricing("own_zone")
    master.tap("plan")
    wish(master, children=16, minutes=40, bricks=120, lap_seconds=150)
    assert "1 eingegeben" in master.text("caveat")
    propose(master)
    sentences = master.text("changes")
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("create")
    rules = master.desk.game.rules
    assert (rules.boys, rules.minutes, rules.pricing, rules.teams) == (
        16,
        40,
        "own_zone",
        {"green": "Kolibris"},
    )
    assert master.desk.game.game.name == "Pfingsten"
    assert rules.most_bricks <= 120
    assert f"{rules.slips} statt 13 Laufzettel" in sentences


def test_a_wish_that_cannot_be_met_offers_the_nearest_which_can_be_adjusted(master):
    master.tap("plan")
    wish(master, children=16, minutes=40, bricks=10)
    propose(master)
    offer = master.text("verdict")
    assert offer.startswith("Die Steine reichen nicht")
    assert not master.item("create").isEnabled()
    master.check_layout()
    master.tap("takeNearest")
    assert f"{master.text('wish_bricks')} Steine je Farbe" in offer
    master.tap("adjust", "tab_numbers")
    assert (master.text("number_boys"), master.desk.state) == ("16", None)


def test_planning_shows_progress_and_stops(master):
    master.tap("plan")
    wish(master, children=400, minutes=600)
    master.tap("propose")
    assert master.has("progress")
    assert master.text("propose").startswith("Anhalten")
    master.tap("propose")
    assert (master.text("propose"), master.has("progress")) == ("Regeln vorschlagen", False)


def test_a_plan_is_dropped_when_the_wish_changes_and_kept_when_a_figure_is_refused(master):
    master.tap("plan")
    wish(master, children=16, minutes=40)
    propose(master)
    wish(master, children=2)
    assert "4 bis 400" in master.notice
    master.shell.dialog.cancel()
    assert master.item("create").isEnabled()
    wish(master, minutes=50)
    assert not master.item("create").isEnabled()


@pytest.mark.parametrize("page", ["plan", "balance"])
def test_the_last_game_is_measured_beside_the_guesses(master, page):
    def lap():
        view = master.shell.page.view()
        return view.inputs[3].value if page == "plan" else f"{view.rows[2].values[0]} {view.rows[2].name}"

    book_game(master.desk, "lap_seconds=120 handful=6", Rules(boys=24, minutes=45))
    master.settle()
    master.shell.hide_banner()
    master.open("new_game" if page == "plan" else "balance")
    if page == "plan":
        master.tap("plan")
    assert lap().startswith("210 ")
    assert lap().endswith("(geschätzt)")
    master.tap("guesses", "measure")
    master.wait(lambda: master.text("counts_lap_seconds") == "gemessen", seconds=120)
    assert (master.text("assumed_handful"), master.text("measured_handful")[:2]) == ("10", "6 ")
    assert master.text("counts_walk_seconds") == "geschätzt"
    master.check_layout()
    master.tap("back")
    assert 105 < int(lap()[:3]) < 135
    assert lap().endswith("(gemessen)")
    master.tap("guesses", "forget", "back")
    assert lap().startswith("210 ")
