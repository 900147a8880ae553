"""Writes a game's numbers as a rules file that `rules_file` reads."""

from collections.abc import Sequence
from pathlib import Path

from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.documents.rules_file import FORMAT
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules, limits


def write_rules(path: Path, rules: Rules, comments: Sequence[str]) -> None:
    """Every number is written out, ready to be edited. Names and shades are not written."""
    if path.suffix.lower() != ".toml":
        raise Refusal("rules_file_ending", file=path.name)
    lines = [
        *(f"# {comment}" for comment in comments),
        f"format = {FORMAT}",
        f'pricing = "{rules.pricing}"',
        *(f"{key} = {getattr(rules, key)}" for key in limits()),
        f"pallets = {list(rules.pallets)}",
    ]
    write_bytes(path, "".join(f"{line}\n" for line in lines).encode())
