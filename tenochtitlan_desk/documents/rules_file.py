"""A rules file: TOML whose keys are the settings of a game."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

import msgspec
import tomli_w

from tenochtitlan_desk.documents.files import read_bytes, text_of, write_bytes
from tenochtitlan_desk.documents.sheets.sheet_words import colours, spelling, tidy
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.rules.settings import (
    COLOURS,
    LONGEST_COLOUR_NAME,
    LONGEST_TEAM_NAME,
    LOOKS,
    Rules,
    checked_rules,
)

FORMAT = 1
MOST_BYTES = 1_000_000
MOST_NESTING = 200
"""Dots and opening brackets in the whole file, outside texts and comments. A file with every key has about 20."""
_LONGEST_WORD = 100
_TOKEN = re.compile(
    r"""(?P<text>"{3}(?:\\.|[^\\])*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+)|(?P<nesting>[.\[{])|(?P<word>\w++)""",
    re.DOTALL,
)


def read_rules(path: Path) -> Rules:
    if (text := text_of(read_bytes(path, MOST_BYTES))) is None:
        raise Refusal("paper_not_text", file=path.name)
    # Text pasted from a mail or a word processor brings their line ends, fixed spaces and split umlauts along.
    text = "\n".join(normalize("NFC", text).replace("\xa0", " ").splitlines())
    _check_size(path.name, text)
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _not_toml(path.name, text, error) from None
    version = values.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise Refusal("rules_file_format", file=path.name, known=FORMAT)
    if version > FORMAT:
        raise Refusal("rules_file_newer", file=path.name, format=version, known=FORMAT)
    _check_spelling(values.get("names", {}))
    rules = checked_rules(values)
    _check_names(rules)
    return rules


def write_rules(path: Path, rules: Rules, comments: Sequence[str]) -> None:
    """Every number is written out, ready to be edited. Names and shades are written only where they were changed."""
    if path.suffix.lower() != ".toml":
        raise Refusal("rules_file_ending", file=path.name)
    usual = msgspec.to_builtins(Rules())
    values = {
        key: value
        for key, value in msgspec.to_builtins(rules).items()
        if value is not None and not (key in LOOKS and value == usual[key])
    }
    heading = "".join(f"# {comment}\n" for comment in comments)
    write_bytes(path, (heading + tomli_w.dumps({"format": FORMAT} | values)).encode())


def _check_size(name: str, text: str) -> None:
    """The parser's memory grows with the square of a key's depth, and Python cannot print an endless number."""
    nesting = 0
    for token in _TOKEN.finditer(text):
        nesting += token.lastgroup == "nesting"
        if nesting > MOST_NESTING or (token.lastgroup == "word" and len(token[0]) > _LONGEST_WORD):
            raise _wrong_line(name, text, text.count("\n", 0, token.start()) + 1)


def _check_spelling(names: object) -> None:
    if not isinstance(names, dict):
        raise Refusal("rules_file_name_key", key="names")
    taken: dict[str, str] = {}
    for key, name in names.items():
        if key not in COLOURS:
            raise Refusal("rules_file_name_key", key=f"names.{tidy(key[:40])}")
        if not isinstance(name, str) or len(name) > LONGEST_COLOUR_NAME:
            raise Refusal("rules_file_name_long", key=key, longest=LONGEST_COLOUR_NAME)
        if not tidy(name):
            raise Refusal("rules_file_name_empty", key=key)
        if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", name):
            raise Refusal("rules_file_name_lines", key=key)
        if (other := taken.setdefault(name.strip().casefold(), key)) != key:
            raise Refusal("rules_file_name_twice", key=key, name=name, other=other)


def _check_names(rules: Rules) -> None:
    """With green called Blau, a sheet's rows for blue would go to green."""
    usual = colours(Rules())
    for colour, name in rules.names.items():
        if (other := usual.get(spelling(name))) and other not in rules.names:
            raise Refusal("rules_file_name_taken", key=colour, name=name, other=other)
    for colour, name in rules.teams.items():
        if colours(rules).get(spelling(name), colour) not in (colour, *rules.names):
            raise Refusal("setting_teams", value=f'{colour} = "{name}"', longest=LONGEST_TEAM_NAME)


def _not_toml(name: str, text: str, error: Exception) -> Refusal:
    named = re.search(r"at line (\d+)", str(error))
    return _wrong_line(name, text, int(named[1]) if named else len(text))


def _wrong_line(name: str, text: str, line: int) -> Refusal:
    lines = text.rstrip().split("\n")
    line = min(line, len(lines))
    curly = re.search(r"(=|\[|,|^)\s*[„“”‚‘’«»]|^[^#\"]*\"[^\"]*[“”]\s*(#|$)", lines[line - 1][:200])
    code: Code = "rules_file_quotes" if curly else "rules_file_syntax"
    return Refusal(code, file=name, line=line, text=lines[line - 1].strip()[:80])
