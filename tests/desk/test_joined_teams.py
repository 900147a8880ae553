from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import codes, exchange


def test_a_game_begun_alone_joins_one_with_team_names_without_a_finding(new_desk):
    master, stand = new_desk(), new_desk()
    games.create_game(master, Rules(teams={"green": "Kolibris"}), master=True)
    alone = games.create_game(stand)
    exchange(master, stand)
    games.join_game(master, alone)
    exchange(master, stand)
    assert (stand.game.rules.teams, codes(master)) == ({"green": "Kolibris"}, [])
