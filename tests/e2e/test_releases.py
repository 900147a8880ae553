"""A real process of each earlier release beside one of this release."""

import json
import shutil

import pytest

from tests.support.device_process import ROOT, pair, wait_until_agreed
from tests.support.releases import checkout, evaluate, report, run


def address(device):
    return device.wait(lambda view: view["addresses"])["addresses"][0]


def join(master, stand, colour):
    stand.become_stand(colour)
    pair(master, stand, address(master))
    stand.count(40)
    stand.trade("buy", 10)


@pytest.mark.parametrize("old_role", ["master", "stand"])
def test_they_pair_and_sync_and_the_old_one_is_still_paired_after_its_update(launch, old_code, old_role):
    devices = {
        role: launch(role, root=old_code if role == old_role else ROOT) for role in ("master", "stand")
    }
    devices["master"].become_master()
    join(*devices.values(), "blue")
    wait_until_agreed(*devices.values())
    assert devices["master"].view()["gutters"]["blue"] == [1, 30, 97]

    devices[old_role].kill()
    devices[old_role] = launch(old_role)
    master, stand = devices.values()
    stand.dial(address(master))
    stand.trade("sell", 1)
    wait_until_agreed(master, stand)
    assert master.view()["gutters"]["blue"] == [2, 31, 97 - 10]


def test_an_old_stand_keeps_new_entries_unharmed_and_names_the_same_winner(launch, old_code):
    master, old = launch("master"), launch("old", root=old_code)
    master.become_master()
    join(master, old, "blue")
    palace, house = "Building('palace', 3, roof=True)", "Building('house', 1)"
    for deed in (
        "trading.call_level(desk, 'green', 21)",
        "station.intercom.send([], text='Hallo', board=True)",
        f"districts.count_city(desk, 'yellow', [{house}])",
        f"districts.count_city(desk, 'blue', [{palace}])",
        f"districts.count_city(desk, 'blue', [{palace}, {house}])",
        "counts.move_count(desk, *desk.game.city_counts('blue'), 'white')",
        "districts.record_building(desk, 'blue', ('blue', 'white'), 2, roof=True)",
        "districts.give_building(desk, *desk.game.site.plots, 'green')",
        "show.change(desk, slide=2, hide_costs=True)",
    ):
        master.evaluate(f"bool({deed})")
    wait_until_agreed(master, old)
    digest = master.view()["digest"]
    master.kill()
    scores = {district: row["score"] for district, row in report(old_code, old.folder)["districts"].items()}
    assert scores == {"blue": 0, "yellow": 2, "green": 8, "white": 61}

    old.kill()
    updated = launch("old")
    assert updated.view()["digest"] == digest
    assert updated.evaluate("[desk.game.gutters['green'].level, desk.game.board.hide_costs]") == [21, True]


def test_an_old_master_relays_what_it_does_not_know(launch, old_code):
    master, blue, green = launch("master", root=old_code), launch("blue"), launch("green")
    master.become_master()
    join(master, blue, "blue")
    join(master, green, "green")
    blue.evaluate("trading.call_level(desk, 'white', 21)")
    wait_until_agreed(master, blue, green)
    assert green.evaluate("[gutter.level for gutter in desk.game.gutters.values()]") == [30, 38, 30, 21]


def test_a_killed_devices_folder_its_files_and_its_backups_open_whole(launch, old_code, tmp_path):
    old = launch("old", root=old_code)
    old.become_master()
    old.count(40)
    old.trade("buy", 10)
    old.trade("sell", 3)
    old.wait(lambda view: view["gutters"]["blue"][0] == 2)
    old.kill()
    sheet, file = tmp_path / "cities.csv", tmp_path / "game.tdj"
    sheet.write_text("Viertel;Typ;Etagen;Dach\nGelb;Palast;3;ja\n")
    shutil.copytree(old.folder, killed := tmp_path / "killed")
    traded = report(old_code, old.folder)
    run(old_code, "import", sheet, "--data", old.folder)
    run(old_code, "export", file, "--data", old.folder)
    counted = report(old_code, old.folder)
    assert (counted["gutters"]["blue"]["till"], counted["districts"]["yellow"]["score"]) == (97 - 30, 59)

    assert (report(ROOT, killed), report(ROOT, old.folder)) == (traded, counted)
    (backup,) = (old.folder / "backups").glob("*-import.tdj")
    for source, expected in ((file, counted), (backup, traded)):
        run(ROOT, "merge", source, "--data", fresh := tmp_path / source.stem)
        assert report(ROOT, fresh) == expected


def test_a_planned_rules_file_keeps_every_setting(tmp_path_factory, tmp_path):
    old_code, file = checkout(2, tmp_path_factory), tmp_path / "rules.toml"
    run(old_code, "plan", "--children", "12", "--minutes", "45", "--write", file)
    program = (
        "import msgspec, pathlib; from tenochtitlan_desk.documents.rules_file import read_rules; "
        f"rules = read_rules(pathlib.Path({str(file)!r})); "
        "print(msgspec.json.encode(msgspec.structs.asdict(rules)).decode())"
    )
    then, now = (json.loads(evaluate(code, program)) for code in (old_code, ROOT))
    assert then["minutes"] == 45
    assert {key: now[key] for key in then} == then
