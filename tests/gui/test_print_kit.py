import re
from itertools import groupby, pairwise

import pytest

from tenochtitlan_desk import wording
from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.gui.pdf.kit import write_kit
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.settings import COLOURS, Rules, limits
from tenochtitlan_desk.wording.catalogue import messages
from tests.support.printed import page_texts, page_words
from tests.support.sheets import sheet_from

NAMES = ["Blau", "Gelb", "Grün", "Weiß"]


def printed(folder, rules, brick_mm=31.8):
    return {path.stem.partition("-")[2]: path for path in write_kit(folder, rules, brick_mm)}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("kit"), Rules())


def strip_fields(path, colour):
    """By place: the field's x, and the numbers printed below the place, from the top."""
    fields = {}
    for words in page_words(path):
        if words[0].text != colour:
            continue
        captions = [word for word in words if word.text in ("Kauf", "Gold") and word.y > 35]
        for caption in captions:
            column = [w for w in words if w.text.isdigit() and -8 < w.y - caption.y < 28]
            above = min(
                (w for w in column if w.y < caption.y), key=lambda w: abs(w.x - caption.x), default=None
            )
            prices = [int(w.text) for w in column if w.y > caption.y and abs(w.x - caption.x) < 0.5]
            if above and prices and above.y < caption.y - 3:
                fields[int(above.text)] = caption.x, prices
    return fields


@pytest.mark.parametrize(("pricing", "example"), [("after_move", 97), ("own_zone", 95)])
def test_counting_on_the_printed_strip_gives_the_screens_total_for_every_stock_and_lot(
    tmp_path, pricing, example
):
    rules = Rules(pricing=pricing)
    path = printed(tmp_path, rules)["Rinnenstreifen"]
    assert "Wanne: je 1 Gold" in page_texts(path)[-1]
    for colour in NAMES:
        fields = strip_fields(path, colour)
        assert list(fields) == list(range(1, 81))
        buy, sell = ([prices[side] for _, prices in fields.values()] + [1] * 20 for side in (0, -1))
        assert sum(buy[30:40]) == example
        for low in range(100):
            for high in range(low + 1, 101):
                assert sum(buy[low:high]) == quote(rules, "buy", high, high - low).total
                assert sum(sell[low:high]) == quote(rules, "sell", low, high - low).total


@pytest.mark.parametrize("brick_mm", [15.8, 31.8, 63.8])
def test_a_field_of_the_strip_is_as_long_as_a_brick(tmp_path, brick_mm):
    fields = strip_fields(printed(tmp_path, Rules(zones=4, slips=1), brick_mm)["Rinnenstreifen"], "Blau")
    steps = [right - left for (left, _), (right, _) in pairwise(fields.values()) if right > left]
    assert len(steps) >= 15
    assert steps == pytest.approx([brick_mm] * len(steps), abs=0.05)


def test_the_price_tables_give_the_screens_totals(kit):
    pages = page_words(kit["Preistafeln"])
    assert len(pages) == 8
    for side, words, stocks in (("buy", pages[0], range(1, 91)), ("sell", pages[1], range(80))):
        cells = [word for word in words if word.y > 36]
        rows = [[w.text for w in row] for _, row in groupby(cells, key=lambda w: round(w.y))]
        totals = {int(row[0]): row[1:] for row in rows if row[0].isdigit()}
        assert list(totals) == list(stocks)
        for stock, row in totals.items():
            lots = range(1, 11 if side == "sell" else min(stock, 10) + 1)
            assert [int(cell) for cell in row if cell != "–"] == [
                quote(Rules(), side, stock, n).total for n in lots
            ]


def test_there_are_52_slips_with_9_rows_a_side_and_the_other_three_districts(kit):
    slips = {}
    for page, words in enumerate(page_words(kit["Laufzettel"])):
        back = page % 2
        for (right, lower), group in groupby(words, key=lambda w: (w.x > 105, w.y > 148.5)):
            slip = list(group)
            own, *others = (word.text for word in slip if word.text in NAMES)
            assert others == [name for name in NAMES if name != own]
            rows = [int(w.text) for w in slip if w.text.isdigit() and w.x % 105 < 20 and w.y % 148.5 < 130]
            slips.setdefault((page // 2, right != back, lower, own), []).append(rows)
    assert len(slips) == 52
    assert all(sides == [list(range(1, 10)), list(range(10, 19))] for sides in slips.values())


@pytest.mark.parametrize(
    ("part", "first", "row"),
    [
        ("Handelsbögen", "Börse", "Blau;1;Kauf;2;18;Gelb;gut"),
        ("Gebäudebögen", "Viertel", "Blau;Villa;2;nein"),
    ],
)
def test_a_printed_sheet_typed_in_as_it_stands_is_imported_whole(kit, tmp_path, part, first, row):
    words = page_words(kit[part])[0]
    top = next(word.y for word in words if word.text == first)
    heading = ";".join(word.text for word in words if abs(word.y - top) < 1)
    sheet = sheet_from(tmp_path, f"{heading}\n{row}")
    assert (sheet.rows, sheet.unread_columns, heading.count(";")) == (1, (), row.count(";"))


def test_the_roof_card_and_the_packing_list_hold_the_games_figures(kit):
    (card,), (packing,) = page_texts(kit["Dachpreise"]), page_texts(kit["Packliste"])
    assert all(text in card for text in ("Haus 10 Gold", "Villa 20 Gold", "Palast 30 Gold", "50 / 59"))
    # 38 + 3 + 468 stones. Selling 471 stones into a gutter of 38 pays 198 up to its end and 429 beyond,
    # so a till of 300 needs a reserve of 330. Gold: 400 + 936 + 1200, 60 for the roof stand, and 4 × 330.
    assert all(
        text in packing for text in ("Grün 509", "330 je Kasse", "zusammen 3916", "Laufzettel 52", "255 cm")
    )


def test_print_takes_the_current_games_rules_and_a_name_stays_text(tmp_path):
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk, Rules(slips=1, zones=2, names={"blue": "<b>{x}&amp;"}))
    assert main(["print", str(tmp_path / "kit"), "--data", str(tmp_path / "data")]) == 0
    front, _ = page_texts(tmp_path / "kit" / "3-Laufzettel.pdf")
    assert "<b>{x}&amp;" in front


@pytest.mark.parametrize("length", ["0", "nan", "318"])
def test_an_impossible_brick_prints_nothing(tmp_path, capsys, length):
    assert main(["print", str(tmp_path / "kit"), "--brick-mm", length, "--data", str(tmp_path)]) == 1
    assert "7 bis 100 mm" in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()


@pytest.mark.parametrize(
    ("language", "devices"), [("de", "phones"), ("de", "tablets"), ("en", "paper"), ("en", "tablets")]
)
def test_each_guide_is_one_page_and_quotes_only_words_that_the_program_shows(tmp_path, language, devices):
    wording.set_language(language)
    shown = {" ".join(wording.lookup(source).split()) for source in messages("de")}
    files = write_kit(tmp_path, Rules(slips=1, boys=4, pricing="own_zone"), 31.8, devices)
    helper, leader = files[8:10]
    assert "5×9 + 5×10 = 95" in page_texts(helper)[0]
    assert all(time in page_texts(leader)[0] for time in ("10:00", "3:00", "0:00"))
    assert re.search("Ein/Aus|power button", page_texts(leader)[0])
    quoted = []
    for guide in (helper, leader, *files[14:]):
        (text,), (words,) = page_texts(guide), page_words(guide)
        quoted += re.findall("„(.+?)“" if language == "de" else "“(.+?)”", text.replace("- ", "-"))
        assert max(word.y for word in words) < 287
    assert len(quoted) > 5
    assert set(quoted) <= shown


@pytest.mark.parametrize("side", [0, 1], ids=["smallest", "largest"])
def test_the_smallest_and_the_largest_game_stay_on_their_pages(tmp_path, side):
    extremes = {key: bounds[side] for key, bounds in limits().items()} | {"slips": 1, "minutes": 120}
    extremes["teams"] = {colour: letter * 24 for colour, letter in zip(COLOURS, "WMOQ", strict=True)}
    for path in write_kit(tmp_path, Rules(**extremes), (7, 100)[side])[1:]:
        width, height = (297, 210) if re.search("Rinnen|plakat|Schilder", path.name) else (210, 297)
        words = [word for page in page_words(path, pages=4) for word in page]
        assert all(8 < word.x < width - 8 and 8 < word.y < height - 8 for word in words), path.name
