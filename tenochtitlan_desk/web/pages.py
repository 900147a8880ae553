"""The two pages that a phone gets, each one file made from ui/web/."""

import base64
import hashlib
import json
import re
from string import Template
from urllib.parse import quote

from tenochtitlan_desk import assets
from tenochtitlan_desk.art.drawing import document
from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.web import protocol
from tenochtitlan_desk.web.modules import joined
from tenochtitlan_desk.web.texts import catalogue_for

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
