"""File 0, the play money and the paper roofs follow the plan."""

import re
from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import replace

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.documents.print_kit.contents import (
    File,
    changed,
    files,
    needed_files,
    needs,
    small_kit,
)
from tenochtitlan_desk.gui.pdf.kit import file_pdf
from tenochtitlan_desk.rules.gold import all_pieces
from tenochtitlan_desk.rules.settings import Exchange, Rules
from tests.support.printed import greys, kit_file, page_texts, page_words

CAMP = Rules(boys=31, minutes=75, people=7, slips=8, slip_rows=16, till_float=150)
TINY = replace(CAMP, slips=1, zones=4, boys=8, till_float=20)
MIXED = (
    Exchange(gutters=("blue", "yellow")),
    Exchange(gutters=("green",), device="tablets"),
    Exchange(gutters=("white",), device="paper"),
)


def pile(rules, brick_mm=31.8):
    pages = page_texts(kit_file(rules, "0-Alles", brick_mm))
    assert len(pages) == needs(rules, brick_mm).pages
    return pages


def part_texts(rules):
    parts = [part for file in needed_files(rules, 31.8) for part in file.parts]
    return {part: page_texts(file_pdf(File("", "", [part]), rules, 31.8, lambda _: None)) for part in parts}


@pytest.fixture(scope="module")
def printed_texts():
    return part_texts(TINY)


def headed(pages, title):
    return [page for page in pages if page.removeprefix("Die Baumeister von Tenochtitlan ").startswith(title)]


def test_31_children_and_seven_people_with_phones_print_26_pages():
    pages = pile(CAMP)
    assert len(pages) == 26
    assert needs(CAMP).minutes == 45
    cards = [
        "Anleitung Leitung",
        "Börse Blau + Gelb",
        "Börse Grün + Weiß",
        "Base Blau",
        "Base Weiß",
        "Packliste",
        "Zeitplan",
        "Helferplan",
    ]
    assert [len(headed(pages, title)) for title in cards] == [1] * 8
    assert "Palast: Nimm 30 Gold" in headed(pages, "Anleitung Bauplatz")[0]
    assert [page.count("Laufzettel Nr.") for page in pages[-8:]] == [4] * 8
    assert pages[-1].count(" ".join(map(str, range(1, 17)))) == 4
    rulings = pages[3].partition("Unsere Vorschläge")[2]
    cases = (
        "stürzt ein",
        "Verlorene Steine",
        "Laufzettel ist weg",
        "Streit",
        "Ungleiche",
        "Alter",
        "Verletzung",
        "Regen",
    )
    assert [case for case in cases if case not in rulings] == []


def test_each_exchange_has_the_card_for_its_gutters_and_its_device():
    pages = pile(replace(CAMP, people=8, exchanges=MIXED))
    marks = [
        "auch ohne Internet",
        "zuerst die Farbe",
        "mit 300 Gold",
        "Ersatz-Tablet",
        "paar Minuten deinen Bestand",
        "Rückgängig",
    ]
    assert [[mark for mark in marks if mark in card] for card in headed(pages, "Börse")] == [
        ["auch ohne Internet", "zuerst die Farbe", "mit 300 Gold", "Rückgängig"],
        ["Ersatz-Tablet", "Rückgängig"],
        ["paar Minuten deinen Bestand"],
    ]
    assert len(pages) == 26 + 1 + 2
    assert [len(headed(pages, title)) for title in ("Kauf: Das Kind zahlt Weiß", "Verkauf: Das")] == [1, 1]
    bags = [bag for bag in pages[0].split("Beutel: ") if bag.startswith("Börse")]
    assert [[word for word in ("Handy", "Tablet", "Klemmbrett") if word in bag] for bag in bags] == [
        ["Handy"],
        ["Tablet"],
        ["Klemmbrett"],
    ]


def test_the_paper_card_works_a_purchase_and_a_sale_on_the_mat():
    (card, _) = page_texts(kit_file(replace(CAMP, device="paper"), "Anleitung-Börse"))
    assert "Matte" in card
    assert "nur Steine in Blau + Gelb" in card
    assert "Felder 38, 37, 36 zeigen 9 + 9 + 10. Nimm 28 Gold, gib 3 Steine" in card
    assert "Felder 39, 40, 41 zeigen 9 + 9 + 8. Nimm 3 Steine, gib 26 Gold" in card


def test_whoever_counts_is_told_how_high_a_floor_is_and_what_a_whole_roof_is():
    (card,) = headed(pile(replace(CAMP, slips=1)), "Anleitung Endzählung")
    assert "3 Steine hoch" in card
    assert "Haus 2, Villa 4, Palast 6" in card


def test_a_district_with_a_name_of_its_own_is_told_its_bricks_and_what_to_do_without_slips():
    pages = pile(replace(CAMP, slips=1, teams={"green": "Kolibris"}))
    assert [page for page in pages if "Kolibris" in page and "Kolibris (Grün)" not in page] == []
    (card,) = headed(pages, "Base Kolibris")
    assert "2 Steine in Grün" in card
    assert "Hast du keinen mehr, handelt und baut das Kind" in card


def test_the_kit_gives_the_lap_and_packs_more_bricks_for_a_short_one():
    packing, timetable, helpers, *_ = pile(replace(CAMP, slips=20, lap_seconds=100))
    assert "1:40 Minuten" in timetable
    assert "Runde: 1:40" in helpers
    # Eight children run at most 52 laps of 75 s before the horn, but their slips hold 320: 38 + 3 + 640 stones.
    assert "etwa 690 Steinen" in packing


@pytest.mark.parametrize(
    "change",
    [
        {"boys": 27},
        {"minutes": 60},
        {"lap_seconds": 100},
        {"people": 4},
        {"row_stones": 3},
        {"pricing": "own_zone"},
        {"villa_roof_bonus": 5, "horn_minutes": 5},
        {"start_stock": 9, "prize": "Eis"},
        {"till_low": 10},
    ],
    ids=str,
)
def test_the_parts_that_are_to_be_printed_anew_are_those_that_read_differently(printed_texts, change):
    rules = replace(TINY, **change)
    differing = [part for part, text in part_texts(rules).items() if printed_texts.get(part) != text]
    assert changed(TINY, rules) == differing


def test_children_who_keep_a_base_and_the_helper_who_walks_round_have_their_cards():
    pages = pile(replace(CAMP, people=5, slips=1))
    assert ["abwechselnd" in card and "Gerät" not in card for card in headed(pages, "Base ")] == [True] * 4
    assert sum("Geh von einer zur nächsten" in page for page in pages) == 1


def test_stones_too_long_for_the_mat_get_strips():
    rules = replace(CAMP, zones=3, slips=1)
    pages = pile(rules, 63.8)
    assert sum("Rinnenstreifen" in page for page in pages) == 4
    assert "mats" not in [part.key for part in small_kit(rules, 63.8)]
    assert "96 cm" in pages[0]


def test_the_prize_and_the_roofs_have_their_names_everywhere():
    rules = replace(CAMP, slips=1, prize="<i>Eis", roof_name="Lila", roof_shade="#663399")
    text = " ".join([*pile(rules), *page_texts(kit_file(rules, "Dachpreise"))])
    assert (text.count("<i>Eis"), text.count("Lila")) == (3, 7)
    assert not any(word in text for word in ("Palette", "Rot", "rote"))
    assert "Platz 1 bis 4" not in page_texts(kit_file(replace(rules, prize=""), "Spielregeln"))[0]


def test_each_post_has_its_own_pages_of_play_money_and_the_values_differ_in_grey():
    money, gold = kit_file(CAMP, "Spielgeld"), Counter()
    notes = [
        (page, word)
        for page, words in enumerate(page_words(money))
        for word in words
        if word.text.isdigit() and word.y > 21
    ]
    posts = [text.partition(":")[0] for text in page_texts(money)]
    for page, word in notes:
        gold[posts[page]] += int(word.text)
    # A float of 150 for each gutter. A base has 100 for the start, and 128 + 20 rounded up for the rows.
    assert (gold["Börse Blau + Gelb"], gold["Börse Grün + Weiß"], gold["Base Grün"]) == (300, 300, 250)
    counts = Counter(word.text for _, word in notes)
    assert (counts["1"], counts["5"], counts["10"]) == all_pieces(CAMP)
    assert len(posts) == needs(CAMP).money_pages
    one_of_each = {word.text: (page, (word.x - 7, word.y + 5, 2, 4)) for page, word in notes}
    light, middling, dark = (mean(greys(money, *place)) for place in one_of_each.values())
    assert light > middling + 40 > dark + 80


def test_the_richest_game_prints_its_money_and_roofs_several_times_over():
    rules = Rules(
        boys=400, minutes=600, slips=100, slip_rows=40, row_gold=100, row_stones=100, paper_roofs=True
    )
    assert all(file.pages <= 41 for file in files(rules, 31.8)[20:22])
    assert 65 * needs(rules).money_pages >= all_pieces(rules).number
    pages = page_texts(kit_file(rules, "Papierdächer"))
    copies = int(re.search(r"Datei (\d+)-mal", pages[0])[1])
    assert 24 * len(pages) * copies >= needs(rules).roofs > 15_000


def test_paper_roofs_take_the_place_of_roof_stones():
    rules = replace(CAMP, paper_roofs=True)
    # 4 × 297 stones make 66 houses of 18.
    needed = needs(rules)
    assert (needed.roofs, needed.roof_pages, needed.roof_bricks) == (66, 3, 0)
    assert [
        page.partition("Gebäude.")[2].count("Dach") for page in page_texts(kit_file(rules, "Papierdächer"))
    ] == [24] * 3
    assert "66 Papierdächer" in page_texts(kit_file(rules, "Packliste"))[0]
    assert "Nimm 20 Gold, gib ein Papierdach" in page_texts(kit_file(rules, "Bauplatz"))[0]


@pytest.mark.parametrize(
    ("options", "packed", "left_at_home"),
    [([], "Ersatz-Tablet", "Handy"), (["--devices", "paper"], "Klemmbrett", "Router")],
)
def test_print_follows_the_rules_file_unless_it_is_given_the_devices(tmp_path, options, packed, left_at_home):
    (tmp_path / "r.toml").write_text('people = 7\nboys = 4\nslips = 1\nzones = 2\ndevice = "tablets"')
    assert main(["print", str(tmp_path / "kit"), "--rules", str(tmp_path / "r.toml"), *options]) == 0
    (packing,) = page_texts(tmp_path / "kit" / "7-Packliste.pdf")
    assert packed in packing
    assert left_at_home not in packing


@pytest.mark.parametrize(("roofs", "warned"), [("", True), ("paper_roofs = true", False)])
def test_the_command_warns_of_roofs_that_look_like_bricks(tmp_path, capsys, roofs, warned):
    (tmp_path / "r.toml").write_text(f'{roofs}\nnames = {{ white = "Rot" }}', encoding="utf-8")
    assert main(["print", str(tmp_path / "kit"), "--rules", str(tmp_path / "r.toml")]) == 0
    assert ("Dächer" in capsys.readouterr().err) == warned
