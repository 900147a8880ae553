"""The art's parts and the font, which only a board fetches. Their address changes with them, so they cache for good."""

import gzip
import hashlib
from functools import cache

import msgspec

from tenochtitlan_desk import assets
from tenochtitlan_desk.art.drawing import FRAME, parts


@cache
def _files() -> dict[str, bytes]:
    return {
        "parts": msgspec.json.encode({"frame": FRAME, "parts": parts()}),
        "font": assets.resource("fonts", "Inter-Bold.ttf").read_bytes(),
    }


@cache
def folder() -> str:
    return f"/art/{hashlib.sha256(b''.join(_files().values())).hexdigest()[:8]}/"


def file_at(path: str, *, packed: bool) -> bytes | None:
    name = path.removeprefix(folder()) if path.startswith("/art/") else ""
    return None if name not in _files() else _packed(name) if packed else _files()[name]


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)
