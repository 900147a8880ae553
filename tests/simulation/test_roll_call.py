import json

import pytest
from msgspec.structs import asdict, replace

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.documents.rules_file import read_rules, write_rules
from tenochtitlan_desk.rules.posts import split_gutters, staffed
from tenochtitlan_desk.rules.settings import STAFFING, Rules
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.assumptions import Assumptions, both_kinds
from tenochtitlan_desk.simulation.planning.roll_call import RollCall
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.wording.roll_call import announcements, moves
from tests.support.simulated import summary_of

PRINTED = staffed(Rules(boys=31, minutes=75, people=7, slips=8, slip_rows=16, prize="Kuchen"))


@pytest.fixture
def on_the_day(tmp_path, capsys):
    write_rules(tmp_path / "printed.toml", PRINTED, [])

    def run(words):
        files = ["--printed", str(tmp_path / "printed.toml"), "--write", str(tmp_path / "today.toml")]
        status, said = main(["plan", *files, *words.split(), "--json"]), capsys.readouterr()
        return json.loads(said.out) if status == 0 else (status, said.err)

    return run


def test_four_children_and_a_helper_fewer_keep_every_printed_number(on_the_day, tmp_path):
    answer = on_the_day("--children 27 --minutes 75 --people 6")
    today = read_rules(tmp_path / "today.toml")
    assert {key for key, value in asdict(today).items() if value != getattr(PRINTED, key)} <= {
        "boys",
        *STAFFING,
    }
    assert (today.boys, today.people, today.exchanges) == (27, 6, PRINTED.exchanges)
    assert answer["announcements"] == [
        "Wir sind heute 27 Kinder, 6 oder 7 je Viertel.",
        "Eure Base führt ihr selbst, abwechselnd.",
    ]
    assert answer["moves"] == [
        "Abziehen von: Basen (4).",
        "Neu besetzen: Rundgang an den Basen (2), Bauplatz.",
    ]
    assert advise(today, *(summary_of(today, 30, kind, seed=99) for kind in both_kinds(Assumptions()))) == []


def test_a_short_lap_is_refused_with_one_that_fills_the_slips_no_sooner_than_the_horn(on_the_day, tmp_path):
    status, said = on_the_day("--children 31 --minutes 75 --lap-seconds 60")
    assert (status, (tmp_path / "today.toml").exists()) == (1, False)
    assert "Laufzettel lange vor dem Horn voll" in said
    lap = int(said.partition("Runde von ")[2].split()[0])
    assert advise(PRINTED, summary_of(PRINTED, 20, Assumptions(lap_seconds=lap), seed=99)) == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--children 31 --minutes 75 --people 1", "auch ein älteres Kind"),
        ("--children 31 --minutes 75 --people 2", "Ein älteres Kind kann eine weitere Börse führen"),
        ("--children 31 --minutes 75 --lap-seconds 5", "Gut sind 2 bis 5 Minuten"),
        ("--children 31 --minutes 10", "Muschelhorn"),
    ],
)
def test_what_cannot_be_played_gets_a_clear_answer(on_the_day, words, cause):
    status, said = on_the_day(words)
    assert status == 1
    assert cause in said


def test_more_children_than_slips_are_told_of_a_new_plan_and_its_pages(on_the_day):
    status, said = on_the_day("--children 60 --minutes 75 --people 11")
    assert (status, said.startswith("Es gibt nur 32 Laufzettel für 60 Kinder.")) == (1, True)
    assert "Laufzettel (" in said.partition("Neu zu drucken wären:")[2]


def test_the_last_helper_takes_all_gutters_on_the_device_that_is_there():
    first, second = split_gutters(2)
    printed = Rules(people=4, boys=16, device="paper", exchanges=(first, replace(second, device="tablets")))
    today = RollCall(printed, Wish(children=16, minutes=90, people=2, device="paper"), 1).first_choice
    assert [(len(one.gutters), one.device) for one in today.exchanges] == [(4, "tablets")]
    assert announcements(printed, today) == ["Heute neu: Börse Blau + Gelb + Grün + Weiß."]
    assert moves(printed, today)[-1] == "Du übernimmst auch: Bauplatz, Dachstand."
