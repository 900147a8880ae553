import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, show, trading
from tenochtitlan_desk.desk.copies.backups import snapshot
from tenochtitlan_desk.desk.copies.transfer import Arrival, export_game
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import backups_in
from tests.support.stages import count_all


def play(desk, name, colour, practice=False):
    """Three entries, with the rule sheet's example: 97 gold, 30 stones left."""
    games.create_game(desk, name=name, practice=practice)
    trading.open_shift(desk, colour, 40)
    trading.book_trade(desk, colour, "buy", 10)


@pytest.fixture
def file_of(tmp_path):
    def make(name, colour, practice=False):
        with Desk.in_memory() as desk:
            play(desk, name, colour, practice)
            export_game(desk, tmp_path / f"{name}.tdj")
        return tmp_path / f"{name}.tdj"

    return make


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def merge(data, *arguments):
    return main(["merge", *map(str, arguments), "--data", str(data), "--lang", "en"])


def held(data):
    with Desk.read(data) as desk:
        figures = report(desk)
        tills = {colour: gutter.till for colour, gutter in figures.gutters.items() if gutter.trades}
        return figures.name, tills, len(snapshot(desk).entries)


def test_the_files_game_becomes_the_current_one_and_a_second_merge_adds_nothing(file_of, data, capsys):
    camp = file_of("camp", "blue")
    assert merge(data, camp, camp) == merge(data, camp) == 0
    assert capsys.readouterr().out == "3 new entries\n0 new entries\n"
    assert held(data) == ("camp", {"blue": 97}, 3)


def test_another_game_is_stored_beside_the_current_one_until_it_is_joined(file_of, data):
    camp, alone = file_of("camp", "blue"), file_of("alone", "green")
    merge(data, camp, alone)
    assert held(data) == ("camp", {"blue": 97}, 6)
    assert merge(data, alone, "--join") == merge(data, alone, "--join") == 0
    assert held(data) == ("camp", {"blue": 97, "green": 97}, 7)


def test_stands_that_each_began_alone_are_joined_in_one_go(file_of, data):
    merge(data, file_of("a", "blue"), file_of("b", "green"), file_of("c", "white"), "--join")
    assert held(data) == ("a", {"blue": 97, "green": 97, "white": 97}, 11)


def test_one_bad_file_keeps_all_files_out(file_of, data, capsys):
    merge(data, file_of("camp", "blue"))
    cut = file_of("cut", "white")
    cut.write_bytes(cut.read_bytes()[:-1])
    assert merge(data, file_of("good", "green"), cut, "--join") == 1
    assert "cut.tdj is incomplete" in capsys.readouterr().err
    assert held(data) == ("camp", {"blue": 97}, 3)


def test_a_refused_join_stores_nothing(file_of, data, capsys):
    merge(data, file_of("camp", "blue"))
    assert merge(data, file_of("good", "green"), file_of("drill", "white", practice=True), "--join") == 1
    assert "practice" in capsys.readouterr().err
    assert held(data) == ("camp", {"blue": 97}, 3)


def test_a_game_with_a_result_is_not_joined(file_of, data, tmp_path, capsys):
    merge(data, file_of("camp", "blue"))
    with Desk.in_memory() as desk:
        play(desk, "yesterday", "green")
        count_all(desk)
        show.begin_ceremony(desk)
        export_game(desk, finished := tmp_path / "yesterday.tdj")
    assert merge(data, finished, "--join") == 1
    assert "has a result already" in capsys.readouterr().err
    assert held(data) == ("camp", {"blue": 97}, 3)


def test_a_refused_join_does_not_even_create_the_data_folder(file_of, data):
    assert merge(data, file_of("camp", "blue"), file_of("drill", "white", practice=True), "--join") == 1
    assert not data.exists()


def test_a_merge_is_preceded_by_a_backup_of_what_was_there(file_of, data):
    merge(data, file_of("camp", "blue"))
    merge(data, file_of("a", "green"))
    merge(data, file_of("b", "white"), "--join")
    made = [(backup.reason, len(files.read(backup.path).entries)) for backup in backups_in(data)]
    assert made == [("join", 6), ("merge", 3)]


def test_an_export_holds_the_joined_games_and_no_others(tmp_path, data):
    with Desk.in_memory() as desk:
        play(desk, "last year", "white")
        play(desk, "alone", "green")
        alone = desk.game.game.id
        play(desk, "camp", "blue")
        games.join_game(desk, alone)
        export_game(desk, tmp_path / "out.tdj")
    merge(data, tmp_path / "out.tdj")
    assert held(data) == ("camp", {"blue": 97, "green": 97}, 7)


def test_the_preview_counts_only_what_is_new_and_changes_nothing():
    with Desk.in_memory() as stand, Desk.in_memory() as master:
        play(stand, "camp", "blue")
        Arrival(master, [snapshot(stand)]).merge()
        trading.book_trade(stand, "blue", "sell", 1)
        trading.book_trade(stand, "blue", "sell", 2)
        trading.open_shift(stand, "white", 38)
        arrival = Arrival(master, [snapshot(stand)])
        assert [(n.game.name, n.entries, n.trades) for n in arrival.news()] == [("camp", 3, {"blue": 2})]
        assert master.game.entry_count == 3


def test_an_export_keeps_a_file_of_its_name_that_holds_what_the_new_one_lacks(tmp_path, capsys):
    path = tmp_path / "stick" / "game.tdj"

    def export(device, trades):
        with Desk.open(tmp_path / device) as desk:
            if desk.state is None:
                games.create_game(desk)
                trading.open_shift(desk, "blue", 0)
            for _ in range(trades):
                trading.book_trade(desk, "blue", "sell", 1)
        assert main(["export", str(path), "--data", str(tmp_path / device)]) == 0
        return {file.name: len(files.read(file).entries) for file in path.parent.iterdir()}

    assert export("first", 1) == {"game.tdj": 3}
    assert export("first", 2) == {"game.tdj": 5}
    assert export("second", 0) == {"game.tdj": 2, "game (2).tdj": 5}
    assert "game (2).tdj" in capsys.readouterr().out
