"""Keys that come and go with the state of the game. `parts/KeyGrid.qml` draws them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec import Struct


@dataclass(frozen=True)
class Offer:
    """`name` is the key's `objectName`."""

    name: str
    text: str
    deed: Callable[[], object]
    detail: str = ""
    tone: str = "plain"
    selected: bool = False


class KeyView(Struct, frozen=True, kw_only=True):
    name: str
    text: str
    detail: str = ""
    tone: str = "plain"
    selected: bool = False


def keys_of(offers: Iterable[Offer]) -> list[KeyView]:
    return [
        KeyView(name=o.name, text=o.text, detail=o.detail, tone=o.tone, selected=o.selected) for o in offers
    ]


def take(offers: Iterable[Offer], name: str) -> None:
    """A key that has gone since it was drawn does nothing."""
    if offer := next((offer for offer in offers if offer.name == name), None):
        offer.deed()
