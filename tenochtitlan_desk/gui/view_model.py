"""How Python shows something in QML: one frozen display record, handed over as JSON when it changes."""

import msgspec
from PySide6.QtCore import Property, QObject, Signal


class ViewModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._json = "null"

    def view(self) -> object:
        """Derives the display record. Changes nothing."""
        raise NotImplementedError

    def refresh(self) -> None:
        encoded = msgspec.json.encode(self.view()).decode()
        if encoded != self._json:
            self._json = encoded
            self.changed.emit()

    def _read_json(self) -> str:
        return self._json

    json = Property(str, _read_json, notify=changed)
