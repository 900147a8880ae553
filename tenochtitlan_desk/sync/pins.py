"""The list of paired devices. Any two copies merge to the same list, in whatever order they meet."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.entry import LARGEST_NUMBER, hash_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.sync.status import Name, Natural

MOST_PINS = 256

Certificate = Annotated[bytes, Meta(min_length=1, max_length=1024)]


class Pin(Struct, frozen=True):
    """`turn` rises with each pairing and removal of the certificate; of two pins the later turn counts."""

    certificate: Certificate
    device: Name
    turn: Natural
    removed: bool


Pins = tuple[Pin, ...]

_rank = attrgetter("turn", "removed", "device")


def merged(ours: Pins, theirs: Iterable[Pin]) -> Pins:
    by_certificate = {pin.certificate: pin for pin in ours}
    for pin in theirs:
        if held := by_certificate.get(pin.certificate):
            by_certificate[pin.certificate] = max(held, pin, key=_rank)
        elif len(by_certificate) < MOST_PINS:
            by_certificate[pin.certificate] = pin
    return tuple(sorted(by_certificate.values(), key=attrgetter("certificate")))


def with_device(pins: Pins, device: str, certificate: bytes) -> Pins:
    held = next((pin for pin in pins if pin.certificate == certificate), None)
    if held is None and len(pins) >= MOST_PINS:
        raise Refusal("too_many_devices", most=MOST_PINS)
    return merged(
        pins,
        [Pin(certificate=certificate, device=device, turn=_next_turn(held) if held else 1, removed=False)],
    )


def without_device(pins: Pins, device: str) -> Pins:
    return merged(pins, [replace(p, turn=_next_turn(p), removed=True) for p in pins if p.device == device])


def paired_devices(pins: Pins) -> set[str]:
    return {pin.device for pin in pins if not pin.removed}


def summary_of(pins: Pins) -> str:
    return hash_of(msgspec.json.encode(pins)).hex()


def _next_turn(pin: Pin) -> int:
    return min(pin.turn + 1, LARGEST_NUMBER)
