"""A QR code as `screens/parts/QrCode.qml` draws it."""

import re
from functools import lru_cache

from msgspec import Struct

_BORDER = 4


class QrCode(Struct, frozen=True):
    """`runs` are the dark stretches of each line as x, y and length. `size` includes the white border."""

    text: str
    size: int
    runs: list[tuple[int, int, int]]


@lru_cache(maxsize=32)
def qr_code(text: str) -> QrCode:
    import segno

    lines = segno.make_qr(text, error="m", encoding="utf-8").matrix
    runs = [
        (run.start() + _BORDER, y + _BORDER, len(run[0]))
        for y, line in enumerate(lines)
        for run in re.finditer(b"\x01+", bytes(line))
    ]
    return QrCode(text=text, size=len(lines) + 2 * _BORDER, runs=runs)


def wifi_code(name: str, password: str) -> QrCode:
    from segno.helpers import make_wifi_data

    return qr_code(make_wifi_data(name, password or None, "WPA" if password else None))
