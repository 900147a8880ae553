"""The part of the catalogue that a page needs, in every language."""

import json
import re

from tenochtitlan_desk.wording import LANGUAGES
from tenochtitlan_desk.wording.catalogue import messages

_STRING = r'\s*("(?:[^"\\]|\\.)*")'
_CALL = re.compile(rf"\btr\({_STRING}|\btrn\({_STRING},{_STRING}")
_REFUSAL = re.compile(r'\bRefusal\(\s*"(\w+)"')
_LOOKED_UP = ("colour.", "kind.", "need.", "phrase.", "refusal.phone_")
"""Families of codes that a page puts together as it runs."""


def source_texts(script: str) -> set[str]:
    """What a script passes to `tr` and `trn`, and the codes of its refusals."""
    texts = {json.loads(text) for call in _CALL.findall(script) for text in call if text}
    return texts | {f"refusal.{code}" for code in _REFUSAL.findall(script)}


def catalogue_for(script: str) -> dict[str, dict[str, str]]:
    used = source_texts(script)
    return {
        language: {
            key: text for key, text in messages(language).items() if key in used or key.startswith(_LOOKED_UP)
        }
        for language in LANGUAGES
    }
