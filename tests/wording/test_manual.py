"""The German pages name only keys that exist, and docs/images holds only pictures that a page shows."""

import re
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).parents[2]
OF_WINDOWS = {"Weitere Informationen", "Trotzdem ausführen"}


@pytest.mark.parametrize("page", ["leader.md", "school-it.md"])
def test_words_in_italics_are_on_a_screen(page):
    parts = (ROOT / "resources" / "translations" / "de").glob("*.po")
    german = "\n".join(entry.msgstr for part in parts for entry in polib.pofile(part))
    text = (ROOT / "docs" / page).read_text("utf-8").replace("**", "")
    keys = {key.strip(" …") for way in re.findall(r"\*([^*]+)\*", text) for key in way.split("→")}
    assert {key for key in keys - OF_WINDOWS if key not in german} == set()


def test_every_picture_is_shown_and_every_shown_one_is_there():
    pages = "".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    assert set(re.findall(r"images/([\w.-]+)", pages)) == {one.name for one in ROOT.glob("docs/images/*")}
