"""The two pages that a phone gets, each one file made from ui/web/."""

import base64
import hashlib
import json
import re
from pathlib import Path
from string import Template
from urllib.parse import quote

from tenochtitlan_desk import assets
from tenochtitlan_desk.art.drawing import document
from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.web import protocol
from tenochtitlan_desk.wording import LANGUAGES
from tenochtitlan_desk.wording.catalogue import messages

# Joins ES modules into one script, so that a station is one file in the phone's cache and no user needs Node.
#
#     import { tr } from "./words.js";              const { tr } = $0;
#     export function title() { ... }        →      function title() { ... }
#                                                   return { title };
#
# Each module becomes a function that runs once, after those that it imports. Only these two forms are understood.
# Comments and indentation are stripped line by line, so a template string must end on its line.

_COMMENT = re.compile(r"^ *(/\*\*(?s:.*?)\*/|//.*)", re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_IMPORT = re.compile(r'^import \{([\w\s,]+)\} from "(\.[\w./]+\.js)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_NOT_UNDERSTOOD = re.compile(r"^(import|export)\b.*|</script|<!--", re.MULTILINE | re.IGNORECASE)


def joined(main: Path) -> str:
    """`main` and all that it imports, without comments and indentation."""
    names: dict[Path, str] = {}
    parts: list[str] = []

    def add(file: Path, importers: tuple[Path, ...]) -> str:
        if file in importers:
            raise ValueError(f"{file.name} imports itself by way of {importers[-1].name}")
        if file not in names:

            def taken(found: re.Match[str]) -> str:
                module = add((file.parent / found[2]).resolve(), (*importers, file))
                return f"const {{{found[1].replace(' as ', ': ')}}} = {module};"

            source = _COMMENT.sub("", file.read_text("utf-8"))
            if any(line.count("`") % 2 for line in source.splitlines()):
                raise ValueError(f"{file.name} cannot be joined: a template string goes beyond its line")
            source = _IMPORT.sub(taken, source)
            exported = ", ".join(name for _, name in _EXPORT.findall(source))
            source = _EXPORT.sub(r"\1", source)
            if strange := _NOT_UNDERSTOOD.search(source):
                raise ValueError(f"{file.name} cannot be joined: {strange[0]}")
            names[file] = f"${len(names)}"
            parts.append(f"const {names[file]} = (() => {{\n{source}\nreturn {{ {exported} }};\n}})();")
        return names[file]

    add(main.resolve(), ())
    return _INDENT.sub("", "\n".join(parts))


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
    """The part of the catalogue that a page needs, in every language."""
    used = source_texts(script)
    return {
        language: {
            key: text for key, text in messages(language).items() if key in used or key.startswith(_LOOKED_UP)
        }
        for language in LANGUAGES
    }


_LIMITS = {
    "version": protocol.PROTOCOL,
    "largest_body": protocol.LARGEST_BODY,
    "most_entries": protocol.MOST_ENTRIES,
    "most_streams": protocol.MOST_STREAMS,
}
_STYLE_FILLING = re.compile(r"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)


class Pages:
    """`policy` is the content security policy of both, and `build` changes whenever either does."""

    def __init__(self) -> None:
        self._scripts: list[str] = []
        self._styles: list[str] = []
        stations = [
            file for file in assets.ui("web").glob("*/*.css") if file.parent.name not in ("kit", "entrance")
        ]
        self.entrance = self._page("entrance/main.js", ["entrance/entrance.css"])
        self.app = self._page("main.js", sorted(f"{file.parent.name}/{file.name}" for file in stations))
        # A rescued page posts to an address that nobody knew when it was cached, hence any http address.
        self.policy = (
            f"default-src 'none'; script-src {_hashes(self._scripts)}; style-src {_hashes(self._styles)}; "
            "connect-src 'self' http:; img-src data:; media-src data:; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        self.build = hashlib.sha256(self.entrance + self.app + self.policy.encode()).hexdigest()[:8]

    def _page(self, main: str, sheets: list[str]) -> bytes:
        guard = _read("old_browser.js")
        script = f'"use strict";\n{joined(assets.ui("web", main))}'
        style = _STYLE_FILLING.sub("", "".join(map(_read, ["kit/kit.css", *sheets]))) + _emblems()
        self._scripts += [guard, script]
        self._styles.append(style)
        given = json.dumps({"texts": catalogue_for(guard + script), "protocol": _LIMITS}, ensure_ascii=False)
        video = base64.b64encode(assets.ui("web", "kit", "awake.mp4").read_bytes()).decode()
        page = Template(_read("page.html")).substitute(
            style=style, guard=guard, given=given.replace("<", "\\u003c"), script=script, video=video
        )
        return page.encode()


def _emblems() -> str:
    """For the class `emblem` of kit.css."""
    pictures = {colour: quote(document(emblem(colour)), safe=" /:=,") for colour in COLOURS}
    return "".join(
        f'.{colour}{{--emblem:url("data:image/svg+xml,{svg}")}}' for colour, svg in pictures.items()
    )


def _read(name: str) -> str:
    return assets.ui("web", name).read_text("utf-8")


def _hashes(sources: list[str]) -> str:
    digests = {base64.b64encode(hashlib.sha256(source.encode()).digest()).decode() for source in sources}
    return " ".join(f"'sha256-{digest}'" for digest in sorted(digests))
