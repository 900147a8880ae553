"""The real code of releases 1 and 2, taken from the git history, in a game that has settings it does not know."""

import msgspec

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.till import last_counted_till
from tests.support.device_process import ROOT, DeviceProcess, pair, wait_until_agreed
from tests.support.releases import report

RULES = ROOT / "tests" / "fixtures" / "v3" / "rules.toml"


def test_an_old_stand_follows_a_changed_plan_and_prices_and_scores_it_right(old_code, tmp_path):
    master, old = DeviceProcess(tmp_path / "master"), DeviceProcess(tmp_path / "old", root=old_code)
    try:
        master.become_master()
        old.become_stand("blue")
        pair(master, old, master.wait(lambda view: view["addresses"])["addresses"][0])
        old.count(37)
        master.become_master(str(RULES))
        old.wait(lambda view: view["gutters"]["blue"] == [0, 38, 0])
        old.count(40)
        old.trade("buy", 10)
        master.evaluate("bool(districts.count_city(desk, 'green', [Building('palace', 3, roof=True)]))")
        wait_until_agreed(master, old)
        assert master.view()["gutters"]["blue"] == [1, 30, 95]  # 97 under the default price rule.
    finally:
        master.kill()
        old.kill()
    told = report(old_code, old.folder)
    assert told["districts"]["green"]["score"] == 5 * 11 + 3 * 3
    assert [finding for finding in told["findings"] if "entry" in finding["code"]] == []


def test_an_old_device_agrees_on_a_shared_stand_that_a_takeover_has_split(old_code, tmp_path):
    """One phone served blue and yellow, counted their box and recounted blue offline. Another took blue over at 26."""
    entries = msgspec.json.decode(RULES.with_name("shared-stand.json").read_bytes(), type=list[Entry])
    with Desk.open(tmp_path / "data") as desk:
        desk.merge(entries)
        desk.select_game(entries[0].game)
        till = last_counted_till(desk.game, "yellow")
        assert (till.colours, till.counted) == (("blue", "yellow"), 625)
    new, old = report(ROOT, tmp_path / "data"), report(old_code, tmp_path / "data")
    assert [new["gutters"][colour]["stock"] for colour in ("blue", "yellow")] == [26 - 10 - 1, 38 - 3]
    assert (old["gutters"], new["findings"]) == (new["gutters"], [])
    assert {finding["code"] for finding in old["findings"]} == {"two_devices", "count_differs"}


def test_an_old_device_agrees_on_a_list_that_was_typed_in_and_handed_over(old_code, tmp_path):
    entries = msgspec.json.decode(RULES.with_name("hand-over.json").read_bytes(), type=list[Entry])
    with Desk.open(tmp_path / "data") as desk:
        desk.merge(entries)
        desk.select_game(entries[0].game)
        assert next(iter(desk.game.sheets.first.values())).event.seen
        assert desk.game.gutters["blue"].holder.opening.event.computed
    new, old = report(ROOT, tmp_path / "data"), report(old_code, tmp_path / "data")
    assert new["gutters"]["blue"] == {"stock": 37, "rate": 9, "trades": 2, "till": 18 - 9}
    assert (old["gutters"], new["findings"]) == (new["gutters"], [])
