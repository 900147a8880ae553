import tomllib
from pathlib import Path

import msgspec
import pytest

from tenochtitlan_desk.documents.rules_file import read_rules, write_rules
from tenochtitlan_desk.rules.events import GameCreated
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import LOOKS, STAFFING, Rules
from tenochtitlan_desk.wording import colour_name

ROOT = Path(__file__).parents[2]
ALL = 'gutters = ["blue", "yellow", "green", "white"]'


def test_the_shipped_file_spells_out_every_default():
    path = ROOT / "resources" / "default-rules.toml"
    assert read_rules(path) == Rules()
    assert set(Rules.__struct_fields__) - set(tomllib.loads(path.read_text("utf-8"))) == {*LOOKS, *STAFFING}


@pytest.mark.parametrize("release", ["v1", "v3"])
def test_a_file_of_each_release_opens_with_every_value_and_can_be_written_again(release, tmp_path):
    path = ROOT / "tests" / "fixtures" / release / "rules.toml"
    write_rules(tmp_path / "again.toml", read_rules(path), ["a comment"])
    assert read_rules(tmp_path / "again.toml") == read_rules(path)
    written = tomllib.loads(path.read_text("utf-8"))
    read = msgspec.json.decode(msgspec.json.encode(read_rules(path))) | {"format": 1}
    assert {key: read[key] for key in written} == written


def test_a_stored_game_with_posts_keeps_them_and_the_game_that_it_replaced():
    folder = ROOT / "tests" / "fixtures" / "v3"
    created = msgspec.json.decode((folder / "game-created.json").read_bytes(), type=GameCreated)
    assert (created.rules, created.replaces) == (read_rules(folder / "rules.toml"), "5c0ffee15c0ffee1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_encoding_of_notepad_gives_the_same_rules(tmp_path, encoding):
    path = tmp_path / "regeln.toml"
    path.write_bytes('zones =\xa012\r\nnames.white = "Türkis"\r\n'.encode(encoding))
    assert read_rules(path) == Rules(zones=12, names={"white": "Türkis"})


def test_an_umlaut_in_two_parts_is_one_letter(tmp_path):
    (path := tmp_path / "regeln.toml").write_text('roof_name = "Tu\u0308rkis"', "utf-8")
    assert read_rules(path).roof_name == "Türkis"


def test_dots_and_long_words_in_comments_and_names_count_for_nothing(tmp_path):
    (path := tmp_path / "regeln.toml").write_text(f'# {"." * 900} {"_" * 900}\nnames.white = "[a.b]"')
    assert read_rules(path).names == {"white": "[a.b]"}


def test_a_colour_may_take_a_name_that_another_has_given_up(tmp_path):
    (path := tmp_path / "regeln.toml").write_text('names = {green = "Blau", blue = "Rot", yellow = "Gelb"}')
    assert read_rules(path).names == {"green": "Blau", "blue": "Rot", "yellow": "Gelb"}


@pytest.mark.parametrize(
    ("text", "code", "facts"),
    [
        ("format = 2\nnew_key = 1", "rules_file_newer", {"format": 2}),
        ('format = "eins"', "rules_file_format", {}),
        ("zones = 12\npricing = own_zone\n", "rules_file_syntax", {"line": 2, "text": "pricing = own_zone"}),
        ("zones = 12\npallets = [5,\n", "rules_file_syntax", {"line": 2}),
        ("zones = " + "[" * 5000, "rules_file_syntax", {"line": 1}),
        ("zones = " + "9" * 5000, "rules_file_syntax", {"line": 1}),
        ("zones = 0x" + "f" * 5000, "rules_file_syntax", {"line": 1}),
        ("zones = 0b" + "1_" * 9000 + "1", "rules_file_syntax", {"line": 1}),
        ("zones = 12\n" + "a." * 20_000 + "a = 1", "rules_file_syntax", {"line": 2}),
        ("[zones" + '."a"' * 2000 + "]", "rules_file_syntax", {"line": 1}),
        ('names.white = "Schw\\narz"', "rules_file_name_lines", {"key": "white"}),
        ('names.white = " "', "rules_file_name_empty", {"key": "white"}),
        ("names.white = 7", "rules_file_name_long", {"key": "white"}),
        ('names.weiss = "Rot"', "rules_file_name_key", {"key": "names.weiss"}),
        ('names = {white = "Rot", blue = "rot"}', "rules_file_name_twice", {"other": "white"}),
        ('teams.white = ""', "setting_teams", {"value": 'white = ""'}),
        ('shades.white = "rot"', "setting_shades", {"value": 'white = "rot"'}),
        ("zones = true", "setting_out_of_range", {"value": "true"}),
        ("zonen = 12", "setting_unknown", {"key": "zonen"}),
        ("zones = 0", "setting_out_of_range", {"key": "zones"}),
        ('names.green = "BLAU"', "rules_file_name_taken", {"key": "green", "other": "blue"}),
        ("people = 1", "setting_out_of_range", {"key": "people", "low": 2}),
        ("people = 5\nbase_helpers = 4", "people_too_few", {"people": 5, "needed": 6}),
        ("site_helpers = -1", "setting_out_of_range", {"key": "site_helpers"}),
        ('device = "Handy"', "setting_choice", {"key": "device"}),
        ('paper_roofs = "ja"', "setting_choice", {"allowed": "true / false"}),
        ('roof_shade = "grau"', "setting_choice", {"key": "roof_shade"}),
        ('prize = "Eis\\nam Stiel"', "setting_text", {"key": "prize"}),
        ("roof_name = 3", "setting_text", {"key": "roof_name"}),
        ("exchanges = 2", "setting_exchanges", {"value": "2"}),
        ('exchanges = [{gutters = ["blue", "yellow"]}]', "setting_exchanges", {}),
        (f'exchanges = [{{{ALL}}}, {{gutters = ["blue"]}}]', "setting_exchanges", {}),
        (f'exchanges = [{{{ALL}}}, {{gutters = ["red"]}}]', "setting_exchanges", {}),
        (f"exchanges = [{{{ALL}}}, {{gutters = []}}]", "setting_exchanges", {}),
        (f'exchanges = [{{{ALL}, devise = "paper"}}]', "setting_exchanges", {}),
        ("#" * 1_000_001, "paper_too_large", {"megabytes": 1}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, text, code, facts):
    path = tmp_path / "regeln.toml"
    path.write_text(text)
    with pytest.raises(Refusal) as caught:
        read_rules(path)
    assert caught.value.code == code
    assert facts.items() <= caught.value.facts.items()


def test_a_stored_name_with_a_line_break_is_shown_on_one_line():
    rules = Rules(names={"blue": "Dunkel\nblau", "white": "\n"})
    assert [colour_name(rules, "blue"), colour_name(rules, "white")] == ["Dunkel blau", "Weiß"]
