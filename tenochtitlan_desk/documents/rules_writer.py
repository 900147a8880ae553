"""Writes a game's settings as a rules file that `rules_file` reads."""

import json
from collections.abc import Sequence
from pathlib import Path

import msgspec

from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.documents.rules_file import FORMAT
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import LOOKS, Rules


def write_rules(path: Path, rules: Rules, comments: Sequence[str]) -> None:
    """Every number is written out, ready to be edited. Names and shades are written only where they were changed."""
    if path.suffix.lower() != ".toml":
        raise Refusal("rules_file_ending", file=path.name)
    usual = msgspec.to_builtins(Rules())
    values = {"format": FORMAT} | msgspec.to_builtins(rules)
    lines = [
        *(f"# {comment}" for comment in comments),
        *(
            f"{key} = {_toml(value)}"
            for key, value in values.items()
            if value is not None and not (key in LOOKS and value == usual[key])
        ),
    ]
    write_bytes(path, "".join(f"{line}\n" for line in lines).encode())


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_toml(inner)}' for key, inner in value.items())} }}"
    if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        return "[\n{}]".format("".join(f"    {_toml(inner)},\n" for inner in value))
    return json.dumps(value, ensure_ascii=False)
