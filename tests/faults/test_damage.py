import random

from tests.faults import damage


def test_no_damage_to_one_file_costs_a_trade_or_the_identity(tmp_path):
    killed = damage.ENDINGS.index("killed") * len(damage.CASES)
    outcomes = damage.run(tmp_path, range(killed, killed + len(damage.CASES)))
    said = {file for file, outcome in outcomes if outcome.startswith("mended")}
    assert said >= {"journal.sqlite", "journal.copy", "device-key.pem", "device-key.copy", damage.BACKUP}


def test_a_power_cut_before_any_flush_from_the_first_start_on_loses_nothing_and_raises_no_alarm(tmp_path):
    played, chance = damage.Played(tmp_path / "played", 0, steps=8, share_of_flushes=1), random.Random(0)
    assert any(left["dropped"].get(damage.LOG) != left["torn"].get(damage.LOG) for _, left in played.cuts)
    for cut in played.cuts:
        for kind in ("dropped", "torn"):
            damage.cut_power(played, cut, kind, chance, tmp_path / "cut")
