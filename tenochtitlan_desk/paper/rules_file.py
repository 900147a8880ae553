"""A rules file: TOML whose keys are the settings of a game."""

import re
import tomllib
from pathlib import Path

from tenochtitlan_desk.paper.files import read_bytes, text_of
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
    return checked_rules(values)


def _not_toml(name: str, text: str, error: Exception) -> Refusal:
    lines = text.rstrip().split("\n")
    named = re.search(r"at line (\d+)", str(error))
    line = min(int(named[1]), len(lines)) if named else len(lines)
    return Refusal("rules_file_syntax", file=name, line=line, text=lines[line - 1].strip()[:80])
