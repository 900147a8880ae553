import pytest

from tenochtitlan_desk.desk import play, trading
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.planning.new_game import NewGamePage
from tests.support.leader import agree, open_master, pair, paired_stand
from tests.support.screens import SIZES, UPRIGHT

NAMES = {
    "blue": "Wasserblaumeeres",
    "yellow": "<b>Gelb</b>&amp;",
    "green": "{name} %1 <img>",
    "white": "W" * 16,
}
ENDS = [SIZES[0], SIZES[-1]]


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_page_of_the_leader_fits_with_long_names_that_look_like_markup(open_screen, language):
    rules = Rules(names=NAMES)
    master = open_master(open_screen, rules, name="<h1>Sommerlager</h1> " + "Tenochtitlan " * 3)
    stand, lone = (
        paired_stand(open_screen, master, "white"),
        open_screen("stand", "blue", "yellow", "green", "white"),
    )
    stand.tap("buy3", "confirm")
    trading.book_trade(lone.desk, "white", "buy", 3)
    for screen in (master, stand, lone):
        screen.app.change_profile(language=language, name="<i>Tablet der Küche</i>!")
        screen.settle()
    lone.open("link")
    lone.check_layout([*ENDS, UPRIGHT])
    pair(master, lone)
    agree(master, stand, lone)
    lone.wait(lambda: lone.has("acceptGame"))
    lone.check_layout([*ENDS, UPRIGHT])
    stand.open("clock")
    stand.check_layout([*ENDS, UPRIGHT])
    master.tap("go_findings", "game_alone_join")
    master.check_layout(ENDS)
    master.tap("option0")
    play.start_clock(master.desk)
    master.app.sync.open_pairing()
    assert NAMES["white"] in master.text("finding_two_devices")
    for page in ("findings", "master", "stations", "games", "link", "clock", "journal"):
        master.open(page)
        master.check_layout(SIZES if language == "de" else ENDS)
    master.tap("filter_device")
    master.check_layout(ENDS)
    master.tap(f"only_{lone.desk.device}", "filter_gutter", "only_white")
    master.check_layout(ENDS)
    master.open("stations")
    assert NAMES["yellow"] in master.texts()
    master.open(NewGamePage, rules=rules)
    master.check_layout(ENDS)
    master.tap("more")
    for tab in ("basics", "colours", "numbers"):
        master.tap(f"tab_{tab}")
        master.check_layout(ENDS)
