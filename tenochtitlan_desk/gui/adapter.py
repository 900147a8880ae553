"""The one way from a screen to QML: its display record as JSON, and a slot for each of its actions."""

from collections.abc import Callable
from functools import cache, partial
from typing import Annotated, Any, get_args, get_origin

import msgspec
from PySide6.QtCore import Property, QObject, Signal, Slot

from tenochtitlan_desk.screens.frame.screen import Screen, actions, parameters

Act = Callable[[Callable[[], object]], None]


class Adapter(QObject):
    changed = Signal()

    def __init__(self, screen: Any, act: Act | None, parent: QObject | None) -> None:
        super().__init__(parent)
        self.screen = screen
        self.act = act or self._act_alone
        self._json = "null"
        self.refresh()

    def _act_alone(self, deed: Callable[[], object]) -> None:
        deed()
        self.refresh()

    def refresh(self) -> None:
        encoded = msgspec.json.encode(self.screen.view()).decode()
        if encoded != self._json:
            self._json = encoded
            self.changed.emit()

    def _read_json(self) -> str:
        return self._json

    json = Property(str, _read_json, notify=changed)


def adapt(screen: Any, act: Act | None = None, parent: QObject | None = None) -> Adapter:
    """`act` carries out each action. Without it the screen has no shell, and is refreshed after each."""
    kind: type = type(screen)
    return _adapter_class(kind)(screen, act, parent)


def qml_file(kind: type) -> str:
    """`TillPage` in screens/stand is drawn by screens/stand/Till.qml, the dialog `Choice` by ChoiceDialog.qml."""
    name = kind.__name__
    stem = name.removesuffix("Page") if name.endswith("Page") else f"{name}Dialog"
    return f"screens/{kind.__module__.split('.')[-2]}/{stem}.qml"


@cache
def _adapter_class(kind: type[Screen]) -> type[Adapter]:
    slots = {name: _slot(name, method) for name, method in actions(kind).items()}
    return type(f"{kind.__name__}Adapter", (Adapter,), slots)


def _slot(name: str, method: Callable[..., None]) -> object:
    def slot(self: Adapter, *arguments: object) -> None:
        self.act(partial(method, self.screen, *arguments))

    slot.__name__ = name
    return Slot(*map(_slot_type, parameters(method)))(slot)


def _slot_type(kind: Any) -> type:
    plain = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    return plain if plain in (int, float, bool) else str
