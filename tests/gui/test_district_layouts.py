"""Base, site, final count, board and ceremony fit every screen, also under the most awkward rules."""

import pytest

from tenochtitlan_desk.desk import counts, play, show, trading
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.screens import SIZES
from tests.support.time import Time
from tests.support.yard import build

AWKWARD = Rules(
    max_floors=5,
    slips=100,
    minutes=600,
    zones=24,
    row_stones=100,
    palace_points=100,
    pallets=(100, 50, 1, 0),
    names={colour: f"Dunkelmeergrün {n}" for n, colour in enumerate(COLOURS)},
)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("rules", [Rules(), AWKWARD], ids=["usual", "awkward"])
def test_every_page_fits(open_screen, rules, language):
    screen = open_screen("master", rules=rules, practice=True, time=Time())
    screen.app.change_profile(language=language, colours=COLOURS)
    desk, sizes = screen.desk, SIZES if (rules, language) == (Rules(), "de") else SIZES[:1]
    for n, colour in enumerate(COLOURS):
        trading.open_shift(desk, colour, 20 * n)
        for _ in range(17 if n == 0 else 2):
            build(desk, colour, COLOURS[: 2 + n % 3], rules.max_floors, roof=True)
    show.change(desk, show_scores=True)
    play.start_clock(desk, (rules.minutes - 2) * 60_000)
    screen.tap("banner")
    for page, *states in [
        ("district_base", (), ("late", "option0")),
        ("building_site", ("plot_green_0",), ("late", "new_white", "colour_blue", "colour_green")),
        ("final_count", ("add_house1",), ("amend",), ("option3", "takeSite"), ("dialogCancel",)),
        ("board", ()),
        ("ceremony", (), ["next", "option0", *["next"] * 4]),
        ("board", ()),
    ]:
        for district in COLOURS if page == "ceremony" else ():
            counts.count_city(desk, district, desk.game.buildings(district))
        screen.open(page)
        for taps in states:
            screen.tap(*taps)
            if screen.has("winner"):
                screen.wait(lambda: screen.item("temple3").property("settled"))
            screen.check_layout(sizes)


@pytest.mark.parametrize("role", ["stand", "base", "site", "master"])
def test_each_station_fits_an_upright_tablet_and_a_netbook(open_screen, role):
    screen = open_screen(role, *COLOURS[: 4 * (role in ("stand", "base"))], rules=Rules(max_floors=5))
    play.start_clock(screen.desk, 88 * 60_000)
    if role == "site":
        screen.tap("banner", "new_blue")
    screen.check_layout([(800, 1280), (1024, 600), (911, 512)])
