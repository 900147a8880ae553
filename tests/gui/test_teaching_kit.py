"""The pages that teach the game, and how the kit follows the group."""

import re

import pypdfium2
import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.gui.pdf.kit import write_kit
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.printed import MM, page_texts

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
    written = write_kit(tmp_path_factory.mktemp("kit"), SMALL, 31.8, "phones")
    return {path.stem.partition("-")[2]: path for path in written}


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
    wanted = "3 Etagen 60 69", "Eine Etage: 8 Steine", "Das Dach: 24 Gold"
    assert [text for text in wanted if text not in poster] == []


def test_a_base_is_signed_with_its_team_and_an_exchange_with_its_bricks(kit):
    signs = kit["Schilder"]
    assert len(signs) == 11
    assert signs[2].startswith("Börse Grün")
    assert signs[6].startswith("Base Kolibris")
    assert all(
        LONGEST in kit[name][0] for name in ("Spielregeln", "Helferplan", "Laufzettel", "Gebäudebögen")
    )


def test_the_four_colours_differ_in_grey_even_when_their_shades_are_the_same(files):
    with pypdfium2.PdfDocument(files["Schilder"]) as pdf:
        below_the_band = (210 - 48) / MM
        bands = [
            bytes(pdf[page].render(scale=0.3, grayscale=True, crop=(0, below_the_band, 0, 0)).buffer)
            for page in range(4)
        ]
    for index, band in enumerate(bands):
        for other in bands[:index]:
            assert sum(abs(a - b) > 100 for a, b in zip(band, other, strict=True)) > 0.02 * len(band)


def test_one_file_holds_every_page_but_the_slips_and_a_card_for_each_stand(kit):
    pile = kit["Alles-einseitig"]
    singles = {
        page for name, pages in kit.items() if name not in ("Alles-einseitig", "Laufzettel") for page in pages
    }
    assert set(pile) == singles
    assert pile.count(kit["Anleitung-Börse"][0]) == 4


def test_no_page_speaks_of_boys(kit):
    assert [page for pages in kit.values() for page in pages if re.search(r"Junge|\b[Ee]r\b", page)] == []


def test_a_small_group_packs_fewer_bricks_and_needs_no_helper_for_the_roofs(kit):
    # Six children run at most 26 laps in the 52 minutes before the horn: 38 + 3 + 6 × 26 stones.
    assert "Grün 197" in kit["Packliste"][0]
    assert amounts.bricks(Rules(boys=24, minutes=60)) == 38 + 3 + 6 * 25 * 2
    assert "10 Personen" in kit["Helferplan"][0]


def test_a_stand_gets_paper_for_more_than_its_140_trades():
    assert 160 <= amounts.trade_rows(Rules()) <= 200


def test_half_the_children_for_an_hour_get_two_trade_sheets_for_each_stand(kit):
    assert [page.count("Kauf Verkauf") for page in kit["Handelsbögen"]] == [30] * 8


@pytest.mark.parametrize(
    ("devices", "packed", "left_at_home"),
    [("tablets", "Tablets, geladen 5", "Handys"), ("paper", "Klemmbretter 8", "Router")],
)
def test_the_packing_list_follows_the_devices(tmp_path, devices, packed, left_at_home):
    assert main(["print", str(tmp_path / "kit"), "--devices", devices, "--data", str(tmp_path)]) == 0
    (packing,) = page_texts(tmp_path / "kit" / "7-Packliste.pdf")
    assert packed in packing
    assert left_at_home not in packing


def test_stopping_half_way_leaves_no_file(tmp_path):
    shares = []

    def stop_half_way(share, _):
        shares.append(share)
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_kit(tmp_path, SMALL, 31.8, "phones", stop_half_way)
    assert shares == sorted(shares)
    assert len(set(shares)) > 10
    assert list(tmp_path.iterdir()) == []
