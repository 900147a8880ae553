import ast
import json
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import polib
import pytest

import tenochtitlan_desk
from tenochtitlan_desk import assets, wording
from tenochtitlan_desk.rules.intercom.events import NEEDS
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.web.pages import source_texts
from tenochtitlan_desk.wording.catalogue import messages

CODE = re.compile(r"[a-z_]+(\.[a-z0-9_-]+)+")
NODES = [
    node
    for file in Path(tenochtitlan_desk.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
]
QML_TEXTS = {
    json.loads(text)
    for file in assets.ui().rglob("*.qml")
    for text in re.findall(r'qsTr\(("(?:[^"\\]|\\.)*")', file.read_text("utf-8"))
}
BROWSER_TEXTS = {
    text for file in assets.ui("web").rglob("*.js") for text in source_texts(file.read_text("utf-8"))
}


def first_arguments(function, count=1):
    calls = (
        n for n in NODES if isinstance(n, ast.Call) and ast.unparse(n.func).rpartition(".")[2] == function
    )
    return {arg.value for call in calls for arg in call.args[:count] if isinstance(arg, ast.Constant)}


def placeholders(text):
    return set(re.findall(r"\{(\w+)|(%\d)", text))


def test_every_text_in_the_source_is_in_the_german_catalogue():
    assert (first_arguments("tr") | first_arguments("trn", 2) | QML_TEXTS | BROWSER_TEXTS) - set(
        messages("de")
    ) == set()


@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_every_code_has_its_words(language):
    codes = {f"refusal.{code}" for area in get_args(Code) for code in get_args(area)}
    codes |= {f"{part}.{code}" for code in first_arguments("Finding") for part in ("finding", "remedy")}
    codes |= {f"need.{need}.{use}" for need in NEEDS for use in ("key", "call", "answer")}
    codes |= {f"setting.{key}" for key in Rules.__struct_fields__}
    codes |= {key for other in wording.LANGUAGES for key in messages(other) if CODE.fullmatch(key)}
    assert codes - set(messages(language)) == set()


def test_german_fills_in_the_same_facts_as_english():
    english = messages("en")
    assert [
        key
        for key, text in messages("de").items()
        if placeholders(text) != placeholders(english.get(key, key))
    ] == []


def test_no_text_is_unused():
    used = QML_TEXTS | BROWSER_TEXTS | {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert [key for key in messages("de") if key not in used and not CODE.fullmatch(key)] == []


@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_no_text_stands_in_two_parts(language):
    parts = defaultdict(list)
    for part in assets.resource("translations", language).glob("*.po"):
        for message in polib.pofile(str(part), encoding="utf-8"):
            parts[message.msgid].append(part.stem)
    assert {key: names for key, names in parts.items() if len(names) > 1} == {}


def test_a_name_with_braces_stays_text():
    assert wording.tr("Exchange {name}", name="{0} %1") == "Börse {0} %1"


OLD_WORDS = {
    r"\bSt[aä]nd(e|es|en|s)?\b": "Börse, or Bestand",
    "Handelsliste|Papierb[oö]gen": "Handelsbogen, Gebäudebogen, Bögen",
    r"\bTeams?\b": "Viertel",
    r"\bTafel": "Anzeigetafel",
    r"\bEintr(ag|ags|äge|ägen)\b": "Buchung",
    "(?i)storn": "zurücknehmen",
    "(?i)kopp(el|l)": "anmelden",
    "Uhr (ist )?an(ge)?halten": "Pause",
}
OF_THE_JOURNAL_ITSELF = {
    "{game}: {entries} entries, digest {digest}",
    "finding.entry_set_aside",
    "remedy.entry_set_aside",
    "finding.entry_rivalled",
    "refusal.file_too_large",
    "{n} new entry",
    "{n} new entries",
    "{n} entry",
    "{n} entries",
}
"""These count or name entries of any kind, and only the leader reads them."""


@pytest.mark.parametrize(("old", "new"), OLD_WORDS.items())
def test_german_has_one_word_for_one_thing(old, new):
    found = [
        text
        for key, text in messages("de").items()
        if key not in OF_THE_JOURNAL_ITSELF and re.search(old, text)
    ]
    assert found == [], f"say {new}"
