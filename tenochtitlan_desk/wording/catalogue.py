"""The gettext catalogue, kept as one part per area in resources/translations/<language>/."""

from functools import cache

import polib

from tenochtitlan_desk import assets

LANGUAGES = ("de", "en")
_language = LANGUAGES[0]


def set_language(code: str) -> None:
    global _language
    _language = code


def language() -> str:
    return _language


@cache
def messages(code: str) -> dict[str, str]:
    """A plural's two forms are filed under its singular and its plural source text."""
    found: dict[str, str] = {}
    for part in sorted(assets.resource("translations", code).glob("*.po")):
        for message in polib.pofile(str(part), encoding="utf-8"):
            if message.msgid_plural:
                found[message.msgid], found[message.msgid_plural] = message.msgstr_plural.values()
            else:
                found[message.msgid] = message.msgstr
    return found


def lookup(source: str) -> str:
    return messages(_language).get(source, source)


def tr(source: str, /, **facts: object) -> str:
    return lookup(source).format_map(facts)


def trn(one: str, many: str, n: int, /, **facts: object) -> str:
    """The count is the fact `n`. German and English choose the plural alike."""
    return tr(one if n == 1 else many, n=n, **facts)
