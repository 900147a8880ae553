"""The pages that teach the game, and how the kit follows the group."""

import re
from itertools import combinations
from statistics import mean

import pytest

from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.gui.pdf.kit import write_kit
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.printed import greys, page_texts

LONGEST = "Die Schlangen am Texcoco"
SMALL = Rules(
    boys=24,
    minutes=60,
    horn_minutes=8,
    layers=2,
    palace_points=12,
    roof_stone_price=4,
    row_stones=1,
    teams={"green": "Kolibris", "blue": LONGEST},
    shades=dict.fromkeys(COLOURS, "#444444"),
)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    written = write_kit(tmp_path_factory.mktemp("kit"), SMALL, 31.8)
    return {path.stem.partition("-")[2]: path for path in written if path.suffix == ".pdf"}


@pytest.fixture(scope="module")
def kit(files):
    return {name: page_texts(path) for name, path in files.items()}


def test_the_rule_sheet_is_one_page_of_this_games_numbers(kit):
    (sheet,) = kit["Spielregeln"]
    wanted = (
        "2 Steine je Farbe",
        "Palast 12 / 15 36 / 42 60 / 69",
        "24 Gold",
        "Noch 8 Minuten",
        "Nach 60 Minuten",
    )
    assert [text for text in wanted if text not in sheet] == []


def test_the_poster_tells_what_a_palace_takes_and_scores(kit):
    (poster,) = kit["Bauplakat"]
    wanted = "3 Etagen 60 Punkte mit Dach 69 Punkte", "Eine Etage: 8 Steine", "Das Dach: 24 Gold"
    assert [text for text in wanted if text not in poster] == []


def test_a_base_is_signed_with_its_team_and_an_exchange_with_its_bricks(kit):
    signs = kit["Schilder"]
    assert len(signs) == 11
    assert signs[2].startswith("Börse Grün")
    assert signs[6].startswith("Base Kolibris")
    assert all(
        LONGEST in kit[name][0] for name in ("Spielregeln", "Helferplan", "Laufzettel", "Gebäudebögen")
    )


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("Schilder", [(page, (14, 26, 76, 70)) for page in range(4, 8)]),
        ("Anleitung-Base", [(page, (14, 10, 32, 26)) for page in range(4)]),
        ("Laufzettel", [(0, (x, y, 14, 14)) for y in (8, 156.5) for x in (9, 114)]),
        ("Urkunden-zum-Ausfüllen", [(page, (87, 74, 36, 36)) for page in range(4)]),
        ("Urkunden-für-jedes-Kind", [(page, (22, 27, 56, 56)) for page in range(0, 12, 3)]),
    ],
)
def test_the_four_districts_differ_in_grey_even_when_their_shades_are_the_same(files, name, places):
    for one, other in combinations([greys(files[name], *place) for place in places], 2):
        assert sum(abs(a - b) > 100 for a, b in zip(one, other, strict=False)) > 0.05 * len(one)


@pytest.mark.parametrize(
    "places",
    [
        [(123 + 41.5 * index, 18, 5, 4) for index in range(4)],
        [(75.5 + 6.3 * index, 170, 5, 8) for index in range(4)],
    ],
    ids=["in the key", "in a palace"],
)
def test_the_posters_bricks_differ_in_grey_even_when_their_shades_are_the_same(files, places):
    for one, other in combinations([greys(files["Bauplakat"], 0, place, scale=3) for place in places], 2):
        assert sum(abs(a - b) > 100 for a, b in zip(one, other, strict=False)) > 0.05 * len(one)


def test_a_certificate_takes_little_ink(files):
    page = greys(files["Urkunden-zum-Ausfüllen"], 0, (0, 0, 210, 297), scale=0.5)
    assert 0.03 < 1 - mean(page) / 255 < 0.15


def test_every_child_gets_a_certificate_with_its_district_and_a_line_for_the_name(kit):
    text = " ".join(kit["Urkunden-für-jedes-Kind"])
    assert (text.count("Urkunde"), text.count(" Name "), text.count("Kolibris")) == (24, 24, 6)


def test_no_page_speaks_of_boys(kit):
    assert [page for pages in kit.values() for page in pages if re.search(r"Junge|\b[Ee]r\b", page)] == []


def test_a_small_group_packs_fewer_bricks_and_needs_no_helper_for_the_roofs(kit):
    # Six children run at most 20 laps of 157.5 s in the 52 minutes before the horn.
    assert amounts.bricks(SMALL) == 38 + 3 + 6 * 20
    assert "etwa 170 Steinen" in kit["Packliste"][0]
    assert "10 Leute" in kit["Helferplan"][0]


def test_a_stand_gets_paper_for_more_than_its_140_trades():
    assert 160 <= amounts.trade_rows(Rules()) <= 200


def test_half_the_children_for_an_hour_get_two_trade_sheets_for_each_stand(kit):
    assert [page.count("Kauf Verkauf") for page in kit["Handelsbögen"]] == [30] * 8


def test_stopping_half_way_leaves_no_file(tmp_path):
    shares = []

    def stop_half_way(share, _):
        shares.append(share)
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_kit(tmp_path, SMALL, 31.8, stop_half_way)
    assert shares == sorted(shares)
    assert len(set(shares)) > 10
    assert list(tmp_path.iterdir()) == []
