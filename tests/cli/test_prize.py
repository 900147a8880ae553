import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import counts, games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import Rules


@pytest.mark.parametrize(("prize", "ending"), [("Paletten", ", Paletten 5"), ("Eis", ", Eis 5"), ("", "")])
def test_the_report_names_the_games_own_prize(prize, ending, tmp_path, capsys):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk, Rules(prize=prize))
        counts.count_city(desk, "blue", [Building("house", 1)])
    assert main(["report", "--data", str(tmp_path)]) == 0
    assert f"Viertel Blau: Punkte 2, Platz 1{ending}" in capsys.readouterr().out.splitlines()
