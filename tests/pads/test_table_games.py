import pytest

from tenochtitlan_desk import wording
from tenochtitlan_desk.pads import games
from tenochtitlan_desk.pads.game import MOST_PLAYERS
from tenochtitlan_desk.pads.words import crib, row_words
from tenochtitlan_desk.wording.catalogue import messages

FIFTH = """
from tenochtitlan_desk.pads.game import Item, TableGame, each

GAME = TableGame("towers", rows=(Item("floors", each(3)),))
"""


@pytest.mark.parametrize("language", wording.LANGUAGES)
@pytest.mark.parametrize("game", games.table_games().values(), ids=lambda game: game.key)
def test_a_game_has_all_its_words_and_no_others(game, language):
    wording.set_language(language)
    name = f"pad.{game.key}"
    needed = {name, f"{name}.crib", *(f"{name}.{row.key}" for row in game.rows)}
    needed |= {f"refusal.{name}.{limit.key}" for limit in game.limits}
    assert {key for key in messages(language) if f"{name}." in f"{key}."} == needed
    assert all(all(row_words(game, row.key)) for row in game.rows)
    assert all(topic and facts for topic, facts in crib(game))
    assert game.players[-1] <= MOST_PLAYERS


@pytest.fixture
def fifth_game(tmp_path, monkeypatch):
    (tmp_path / "towers.py").write_text(FIFTH, "utf-8")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    games.table_games.cache_clear()
    yield
    games.table_games.cache_clear()


def test_one_new_file_gives_a_fifth_game_its_pad(fifth_game, open_screen):
    screen = open_screen()
    screen.tap("go_pads", "game_towers")
    screen.check_layout()
    screen.tap("begin", "floors_1")
    screen.type(4)
    assert (screen.text("total1"), screen.text("rank1")) == ("12", "Platz 1")
