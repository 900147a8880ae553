import re
from bisect import bisect
from itertools import groupby, pairwise
from math import hypot

import pypdfium2
import pytest

from tenochtitlan_desk import wording
from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.print_kit import contents
from tenochtitlan_desk.gui.pdf.kit import write_kit
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.settings import COLOURS, Rules, checked_rules, limits
from tenochtitlan_desk.wording.catalogue import messages
from tests.support.printed import MM, kit_file, page_texts, page_words
from tests.support.sheets import ledger, sheet_from

NAMES = ["Blau", "Gelb", "Grün", "Weiß"]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    written = write_kit(tmp_path_factory.mktemp("kit"), Rules(), 31.8)
    return {path.stem.partition("-")[2]: path for path in written if path.suffix == ".pdf"}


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
def test_counting_on_the_printed_strip_gives_the_screens_total_for_every_stock_and_lot(pricing, example):
    rules = Rules(pricing=pricing)
    path = kit_file(rules, "Rinnenstreifen")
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


def mat_fields(path, colour):
    """By place: where the field lies, and the numbers below its words Kauf and Verkauf."""
    fields = {}
    for words in (words for words in page_words(path) if words[0].text == colour):
        numbers = [word for word in words if word.text.isdigit()]

        def nearest(x, y, numbers=numbers):
            return int(min(numbers, key=lambda w: hypot(w.x - x, w.y - y)).text)

        captions = ([c for c in words if c.text == text and c.y > 20] for text in ("Kauf", "Verkauf"))
        for buy, sell in zip(*captions, strict=True):
            place = nearest(buy.x - 10, buy.y + 5)
            fields[place] = (buy.x, buy.y), nearest(buy.x, buy.y + 7), nearest(sell.x, sell.y + 7)
    return fields


@pytest.mark.parametrize(
    ("rules", "example"),
    [
        (Rules(), 97),
        (Rules(pricing="own_zone"), 95),
        # On two pages. Places 31 to 36 are bought at 8, and 37 to 40 at 7.
        (Rules(zones=12, zone_size=7), 76),
    ],
    ids=["after_move", "own_zone", "tall zones"],
)
def test_counting_on_the_printed_mat_gives_the_screens_total_for_every_stock_and_lot(rules, example):
    mats = kit_file(rules, "Matten")
    assert f"Nach Feld {rules.places} kommen Steine in die Wanne: je 1 Gold" in page_texts(mats)[-1]
    fields, *others = (mat_fields(mats, colour) for colour in NAMES)
    assert others == [fields] * 3
    assert sorted(fields) == list(range(1, rules.places + 1))
    fields = dict(sorted(fields.items()))
    buy, sell = ([field[side] for field in fields.values()] + [1] * 20 for side in (1, 2))
    assert sum(buy[30:40]) == example
    for low in range(100):
        for high in range(low + 1, 101):
            assert sum(buy[low:high]) == quote(rules, "buy", high, high - low).total
            assert sum(sell[low:high]) == quote(rules, "sell", low, high - low).total


def test_a_field_of_the_mat_holds_a_brick_and_each_column_fills_upwards_as_on_the_screen(kit):
    fields = mat_fields(kit["Rinnen-als-Matten"], "Blau")
    (x, y), (_, above), (beside, _) = (fields[place][0] for place in (1, 2, 6))
    assert (beside - x, y - above) == pytest.approx((34, 16), abs=0.1)
    assert "bis 40 Kurs 9" in page_texts(kit["Rinnen-als-Matten"])[0]


def test_the_released_files_keep_their_names_and_every_file_has_the_pages_that_were_announced(kit):
    released = (
        "Alles-einseitig Rinnenstreifen Preistafeln Laufzettel Handelsbögen Gebäudebögen Dachpreise Packliste "
        "Anleitung-Börse Anleitung-Leitung Spielregeln Bauplakat Schilder Helferplan Anleitung-Base "
        "Anleitung-Bauplatz Anleitung-Dachstand Anleitung-Endzählung Mit-dem-Handy-mitmachen "
        "Rinnen-als-Matten Spielgeld Papierdächer Urkunden-zum-Ausfüllen Urkunden-für-jedes-Kind"
    )
    assert [path.name for path in kit.values()][:24] == [
        f"{n}-{name}.pdf" for n, name in enumerate(released.split())
    ]
    announced = {file.name: file.pages for file in contents.files(Rules(), 31.8)}
    assert {path.name: len(page_texts(path)) for path in kit.values()} == announced


@pytest.mark.parametrize("brick_mm", [15.8, 31.8, 63.8])
def test_a_field_of_the_strip_is_as_long_as_a_brick(brick_mm):
    fields = strip_fields(kit_file(Rules(zones=4), "Rinnenstreifen", brick_mm), "Blau")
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
            own, *others, paid_in = (word.text for word in slip if word.text in NAMES)
            assert paid_in == own
            assert others == [name for name in NAMES if name != own]
            rows = [int(w.text) for w in slip if w.text.isdigit() and w.x % 105 < 20 and w.y % 148.5 < 130]
            slips.setdefault((page // 2, right != back, lower, own), []).append(rows)
    assert len(slips) == 52
    assert all(sides == [list(range(1, 10)), list(range(10, 19))] for sides in slips.values())


def typed_up(page, edges, entries):
    """Every word of the page in the column below which it stands, with `entries` in place of the first blank rows."""
    lines, entries = [], list(entries)
    top = next(word.y for word in page if word.text in ("Aktion", "Typ")) - 1
    for _, line in groupby(sorted(page, key=lambda w: w.y), key=lambda w: round(w.y)):
        words, cells = sorted(line, key=lambda w: w.x), [""] * (len(edges) + 1)
        in_table = words[0].y >= top
        for word in words:
            column = bisect(edges, word.x) if in_table else len(edges) * (word.x > 140 and word.y < 26)
            cells[column] = f"{cells[column]} {word.text}".strip()
        blank = in_table and cells[0] in NAMES
        lines.append(";".join([cells[0], entries.pop(0)] if blank and entries else cells))
    return "\n".join(lines) + "\n"


def test_all_trade_sheets_typed_up_as_they_are_printed_are_imported(kit, tmp_path):
    pages = page_words(kit["Handelsbögen"])
    written = {0: ["0;Zählung;40", "3;Kauf;10;97;Grün"], 1: ["50;Verkauf;2"], 18: [";Verkauf;5;;;spät"]}
    text = "".join(
        typed_up(page, [40, 56, 112, 130, 148, 170], written.get(n, [])) for n, page in enumerate(pages)
    )
    assert text.count("Die Baumeister") == text.count("Börse;Minute;Aktion;Steine;Gold;Viertel;Notiz") == 24
    assert "Weiß;;Kauf Verkauf Zählung" in text
    with Desk.in_memory() as desk:
        sheets.book(desk, sheet_from(tmp_path, text))
        # Two stones sold at stock 30 fetch 10 each; five at 38 fetch 9, 9, 8, 8 and 8.
        assert [ledger(desk, colour) for colour in ("blue", "yellow", "white")] == [
            (32, 2, 77),
            (38, 0, 0),
            (43, 1, -42),
        ]


def test_all_building_sheets_typed_up_as_they_are_printed_are_imported(kit, tmp_path):
    written = [["Palast;3;ja", "Haus;1;nein"], ["Villa;2;nein"], [], ["Haus;2;ja"]]
    pages = zip(page_words(kit["Gebäudebögen"]), written, strict=True)
    text = "".join(typed_up(page, [56, 116, 164], entries) for page, entries in pages)
    assert "Grün;Haus Villa Palast;1 2 3;ja nein" in text
    with Desk.in_memory() as desk:
        sheets.book(desk, sheet_from(tmp_path, text))
        assert list(desk.game.scores.values()) == [61, 18, 0, 8]


def test_the_roof_card_and_the_packing_list_hold_the_games_figures(kit):
    (card,), (packing,) = page_texts(kit["Dachpreise"]), page_texts(kit["Packliste"])
    assert all(text in card for text in ("Haus 10 Gold", "Villa 20 Gold", "Palast 30 Gold", "50 / 59"))
    # 38 + 3 + 468 stones, of 2.3 g each.
    wanted = "etwa 510 Steinen", "1,2 kg", "13 Laufzettel", "9 Paletten", "bis zu 342", "Kasse: 300 Gold"
    assert [text for text in wanted if text not in packing] == []
    assert re.findall(r"Abzählen: (\d+) Steine in (\w+)", packing) == [("38", name) for name in NAMES]
    assert packing.count("Beutel: ") == 1 + 4 + 4 + 2


def test_print_takes_the_current_games_rules_and_a_name_stays_text(tmp_path):
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk, Rules(slips=1, zones=2, boys=4, names={"blue": "<b>{x}&amp;"}))
    assert main(["print", str(tmp_path / "kit"), "--data", str(tmp_path / "data")]) == 0
    front, _ = page_texts(tmp_path / "kit" / "3-Laufzettel.pdf")
    assert "<b>{x}&amp;" in front


@pytest.mark.parametrize("length", ["0", "nan", "318"])
def test_an_impossible_brick_prints_nothing(tmp_path, capsys, length):
    assert main(["print", str(tmp_path / "kit"), "--brick-mm", length, "--data", str(tmp_path)]) == 1
    assert "7 bis 100 mm" in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()


@pytest.mark.parametrize("language", ["de", "en"])
def test_each_card_quotes_only_words_that_the_program_shows(language):
    wording.set_language(language)
    shown = {" ".join(wording.lookup(source).split()) for source in messages("de")}
    exchanges = [
        {"gutters": ["blue", "green"]},
        {"gutters": ["yellow"], "device": "tablets"},
        {"gutters": ["white"], "device": "paper"},
    ]
    rules = checked_rules({"pricing": "own_zone", "exchanges": exchanges})
    titles = [file.name for file in contents.files(rules, 31.8)]
    helper, leader, *others = (kit_file(rules, titles[number]) for number in (8, 9, 24, 14, 15, 16, 17, 18))
    assert re.search("3:30.*10 [Mm]in.*3 [Mm]in", page_texts(others[0])[0])
    assert re.search("Laptop.*(nicht sperren|do not lock)", page_texts(leader)[0])
    assert re.search("Android 17.*(Geräte in der Nähe|Nearby devices)", page_texts(helper)[0])
    quoted = set()
    for guide in (helper, leader, *others):
        for text, words in zip(page_texts(guide), page_words(guide), strict=True):
            quoted |= set(re.findall("„(.+?)“" if language == "de" else "“(.+?)”", text.replace("- ", "-")))
            assert max(word.y for word in words) < 287
    assert len(quoted) > 15
    assert quoted - shown == set()


@pytest.mark.parametrize("side", [0, 1], ids=["smallest", "largest"])
def test_the_smallest_and_the_largest_game_stay_on_the_pages_that_were_announced(tmp_path, side):
    extremes = {key: bounds[side] for key, bounds in limits().items()}
    extremes |= {"slips": 1, "minutes": 120, "boys": 4, "till_float": 100, "start_gold": 10, "row_gold": 1}
    extremes["teams"] = {colour: letter * 24 for colour, letter in zip(COLOURS, "WMOQ", strict=True)}
    rules, brick_mm = Rules(**extremes, device="paper"), (7, 100)[side]
    for file, path in zip(
        contents.files(rules, brick_mm), write_kit(tmp_path, rules, brick_mm), strict=False
    ):
        with pypdfium2.PdfDocument(path) as pdf:
            assert len(pdf) == file.pages, file.name
            width, height = (side * MM for side in pdf[0].get_size())
        words = [word for page in page_words(path, pages=2) for word in page]
        assert all(8 < word.x < width - 8 and 8 < word.y < height - 8 for word in words), path.name
