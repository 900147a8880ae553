"""A rules file: TOML whose keys are the settings of a game."""

import re
import tomllib
from pathlib import Path

from tenochtitlan_desk.documents.files import read_bytes, text_of
from tenochtitlan_desk.documents.sheets.sheet_words import colours, spelling
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules, checked_rules

FORMAT = 1
MOST_BYTES = 1_000_000


def read_rules(path: Path) -> Rules:
    if (text := text_of(read_bytes(path, MOST_BYTES))) is None:
        raise Refusal("paper_not_text", file=path.name)
    # Text pasted from a mail or a word processor brings their line ends and fixed spaces along.
    text = "\n".join(text.replace("\xa0", " ").splitlines())
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _not_toml(path.name, text, error) from None
    version = values.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise Refusal("rules_file_format", file=path.name, known=FORMAT)
    if version > FORMAT:
        raise Refusal("rules_file_newer", file=path.name, format=version, known=FORMAT)
    rules = checked_rules(values)
    _check_names(rules)
    return rules


def _check_names(rules: Rules) -> None:
    """With green called Blau, a sheet's rows for blue would go to green."""
    usual = colours(Rules())
    for colour, name in rules.names.items():
        if (other := usual.get(spelling(name))) and other not in rules.names:
            raise Refusal("rules_file_name_taken", key=colour, name=name, other=other)


def _not_toml(name: str, text: str, error: Exception) -> Refusal:
    lines = text.rstrip().split("\n")
    named = re.search(r"at line (\d+)", str(error))
    line = min(int(named[1]), len(lines)) if named else len(lines)
    return Refusal("rules_file_syntax", file=name, line=line, text=lines[line - 1].strip()[:80])
