import random

import pytest

from tenochtitlan_desk.desk import games, sheets, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.evaluation.findings import findings
from tests.support.sheets import ledger, sheet_from

HEAD = "Börse;Aktion;Steine;Minute\n"


@pytest.fixture
def desk():
    with Desk.in_memory() as desk:
        games.create_game(desk, master=True)
        yield desk


def page(seed, timed, start=1, rows=20):
    """Sales and purchases of the usual small lots. It never takes more than the gutter holds."""
    chance = random.Random(seed)
    return [
        f"Blau;{'Kauf' if n % 2 else 'Verkauf'};{chance.choice([1, 2, 2, 3, 4, 5])};{start + n if timed else ''}"
        for n in range(rows)
    ]


def repeated(desk, folder, first, second):
    sheets.book(desk, sheet_from(folder, HEAD + "\n".join(first), "alt.csv"))
    return [r.name for r in sheets.preview(desk, sheet_from(folder, HEAD + "\n".join(second))).repeats]


RETYPED = {
    "a row added": lambda rows: [*rows, "Blau;Verkauf;7;"],
    "a row put in front": lambda rows: ["Blau;Verkauf;7;", *rows],
    "a second page added": lambda rows: rows + page(9, True, start=30),
    "rows dropped": lambda rows: rows[:5] + rows[8:],
    "its first half": lambda rows: rows[:10],
    "rows corrected": lambda rows: ["Blau;Verkauf;9;" if n % 7 == 3 else row for n, row in enumerate(rows)],
    "sorted": lambda rows: sorted(rows, reverse=True),
    "other minutes": lambda rows: [f"{row.rpartition(';')[0]};{50 + n}" for n, row in enumerate(rows)],
    "the colour corrected": lambda rows: [row.replace("Blau", "Gelb") for row in rows],
}


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize("change", RETYPED)
def test_a_retyped_sheet_is_recognised(desk, tmp_path, change, timed):
    rows = page(1, timed)
    assert repeated(desk, tmp_path, rows, RETYPED[change](rows)) == ["alt.csv"]


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize("seed", range(2, 7))
def test_the_next_page_of_the_same_stand_is_not_taken_for_a_repeat(desk, tmp_path, seed, timed):
    assert repeated(desk, tmp_path, page(1, timed), page(seed, timed, start=21)) == []


def test_a_replacing_sheet_is_priced_and_placed_where_the_old_one_was(desk, tmp_path):
    trading.open_shift(desk, "blue", 38)
    sheets.book(desk, sheet_from(tmp_path, HEAD + "Blau;Verkauf;2;3\nBlau;Kauf;1;5"))
    sheets.book(desk, sheet_from(tmp_path, HEAD + "Blau;Zählung;30;20"))
    assert [finding.code for finding in findings(desk.game)] == ["count_differs"]
    sheets.book(desk, sheet_from(tmp_path, HEAD + "Blau;Verkauf;2;3\nBlau;Kauf;10;5"), choice="replace")
    assert (ledger(desk, "blue"), findings(desk.game)) == ((30, 2, 79), [])
