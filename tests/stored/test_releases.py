"""What users stored with each release opens whole. The files are never made again.

Each `fixtures/release-N.zip` was written by that release's own code. It holds a master's data folder, `closed` and as a
kill left it, with its backups; a journal file; a rules file; from release 2 on a phone's journal; and in `figures.json`
what that release itself reported. The folder has a score pad and two games:

- *Montag* ended with a tie-break and a ceremony, and then one more count arrived. Since release 3
  trades strayed into it.
- *Dienstag* has a takeover whose late trade explains the count, a sheet, a site's record and rival counts. In
  releases 2 and 3, the phone at Gelb handed over two lists; the second hand-over and a sale still wait on it.

Release 4 adds what it began to write down. Montag was played without the clock, its site's record was set aside and its
result declared. Dienstag has a changed plan, a post that was given, a building that changed its district, and a second
laptop, which got the game from the phone. The leader typed in one line of that phone's list; the line and a sale
still wait on it.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.documents.rules_file import read_rules
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.pads.fold import all_pads
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.intercom.events import PostGiven
from tenochtitlan_desk.rules.kinds import body_of, is_understood
from tenochtitlan_desk.rules.phones import PhoneJoined, Seat
from tests.support.camp.camp import Camp
from tests.support.camp.phones import Node
from tests.support.camp.tablets import Tablet
from tests.support.desks import everything

FIXTURES = Path(__file__).parents[1] / "fixtures"
KEPT = ("entries", "digest", "gutters", "districts")
of_release_4 = pytest.mark.parametrize("stored", [4], indirect=True, ids="release {}".format)


@pytest.fixture(params=[1, 2, 3, 4], ids="release {}".format)
def stored(request, tmp_path):
    shutil.unpack_archive(FIXTURES / f"release-{request.param}.zip", tmp_path / "stored")
    return tmp_path / "stored"


def frozen(stored):
    return json.loads((stored / "figures.json").read_text("utf-8"))


def kept(figures):
    return {key: figures[key] for key in KEPT}


def reports(entries):
    with Desk.in_memory() as desk:
        desk.merge(entries)
        found = {}
        for game in desk.game_index.games:
            desk.select_game(game.id)
            found[game.name] = msgspec.to_builtins(report(desk))
        return found


def assert_whole(stored, entries, names=("Montag", "Dienstag")):
    assert all(map(is_understood, entries))
    then, now = frozen(stored)["games"], reports(entries)
    assert {name: kept(now[name]) for name in now} == {name: kept(then[name]) for name in names}


@pytest.mark.parametrize("folder", ["closed", "killed"])
@pytest.mark.parametrize("opening", [Desk.read, Desk.open], ids=["read", "opened"])
def test_a_data_folder_gives_the_same_trades_stocks_tills_and_winner(stored, folder, opening):
    for _ in range(2):
        with opening(stored / folder) as desk:
            assert_whole(stored, everything(desk))
            assert (desk.game.game.name, desk.game.master) == ("Dienstag", desk.device)
            (pad,) = all_pads(desk.history)
            assert pad.table == [
                {"fields": 7, "free_figures": 2, "marriages": 3},
                {"fields": 9, "marriages": 2},
            ]
    assert list((stored / folder).glob("damaged-*")) == []


def test_a_journal_file_gives_them_too(stored):
    with Desk.in_memory() as desk:
        Arrival(desk, [files.read(stored / "Dienstag.tdj")]).merge()
        assert_whole(stored, everything(desk), ["Dienstag"])


def test_the_newest_backup_gives_them_and_each_older_one_a_part(stored):
    *older, newest = (files.read(path).entries for path in sorted((stored / "closed" / "backups").iterdir()))
    assert_whole(stored, newest)
    assert older
    assert all(set(entries) < set(newest) for entries in older)


def test_rival_counts_and_strays_are_still_a_question(stored):
    questions = {"counts_disagree", "entries_in_other_game"}
    with Desk.read(stored / "closed") as desk:
        asked = questions.intersection(finding.code for finding in report(desk).findings)
    assert asked == questions.intersection(frozen(stored)["games"]["Dienstag"]["findings"]) != set()


def test_a_rules_file_keeps_every_setting(stored):
    then = frozen(stored)["rules"]
    now = json.loads(msgspec.json.encode(msgspec.structs.asdict(read_rules(stored / "rules.toml"))))
    assert then["minutes"] == 45
    assert {key: now[key] for key in then} == then


@pytest.mark.parametrize("stored", [2, 3, 4], indirect=True, ids="release {}".format)
def test_what_waits_in_a_phones_journal_arrives_once_after_a_new_scan(stored):
    with closing(Node()) as node, closing(Camp(stored, node)) as camp:
        with Desk.read(stored / "closed") as old:
            camp.desk.merge(everything(old))
            camp.desk.select_game(old.game.game.id)
        games.take_master(camp.desk)
        phone = camp.phone("a")
        phone.restore("http://10.0.0.1:14326", json.loads((stored / "phone-journal.json").read_text("utf-8")))
        for _ in range(2):
            phone.join(Seat("stand", "yellow"))
            camp.wait()
            assert (
                msgspec.to_builtins(report(camp.desk).gutters["yellow"])
                == frozen(stored)["yellow_after_the_phone"]
            )


@of_release_4
def test_what_the_leader_decided_still_holds(stored):
    with Desk.read(stored / "closed") as desk:
        entries, plan = everything(desk), desk.game.game
    assert (plan.rules.boys, plan.rules.lap_seconds, plan.printed.boys) == (40, 180, 48)
    assert read_rules(stored / "rules.toml").lap_seconds == 180
    monday = reports(entries)["Montag"]
    assert (monday["declared"], monday["districts"]["yellow"]["rank"]) == (True, 1)
    assert "count_after_result" in [finding["code"] for finding in monday["findings"]]

    bodies = list(map(body_of, entries))
    kinds = ev.PlayBegun, ev.GameLeft, ev.ListTypedIn, ev.SiteSetAside, PostGiven
    assert set(kinds) <= set(map(type, bodies))
    fields = {
        ev.ShiftOpened: "seen",
        ev.BuildingFounded: "given",
        ev.CountRequested: "left",
        PhoneJoined: "rescued",
    }
    for kind, field in fields.items():
        assert any(getattr(body, field) for body in bodies if isinstance(body, kind)), field


@of_release_4
def test_a_phones_journal_alone_brings_its_game_to_a_fresh_laptop(stored):
    with closing(Node()) as node, closing(Camp(stored, node)) as camp:
        phone = camp.phone("a")
        phone.join(Seat("board"))  # So that the pages are cached at the old address.
        phone.restore("http://10.0.0.1:14326", json.loads((stored / "phone-journal.json").read_text("utf-8")))
        camp.laptop.close()
        camp.laptop = Tablet(camp, "fresh")
        camp.laptop.app.phones.begin_fetch("10.0.0.1")
        camp.lead("10.0.0.3")
        phone.scan(camp.master.phones.rescue_codes()[0].url)
        phone.tap("enter")
        camp.wait(4_000)
        figures = msgspec.to_builtins(report(camp.desk))
        assert (figures["name"], camp.desk.game.rules.boys) == ("Dienstag", 40)
        assert figures["gutters"]["yellow"] == frozen(stored)["yellow_after_the_phone"]
