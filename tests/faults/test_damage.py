from tests.faults import damage


def test_no_damage_to_one_file_costs_a_trade_the_shift_or_the_identity(tmp_path):
    outcomes = damage.run(tmp_path, range(len(damage.CASES)))
    said = {file for file, outcome in outcomes if outcome == "mended and said"}
    assert said == set(damage.FILES) - {"desk.log", "journal.sqlite-shm"}
