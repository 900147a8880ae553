"""Questions that lie over a page: a choice, a keypad or a file. A callback that refuses keeps its dialog open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.screens.frame.screen import Index, Screen, action
from tenochtitlan_desk.wording import tr

Tone = Literal["plain", "primary", "danger"]


class Dialog(Screen):
    answered = False
    """Once this is set, the shell takes the dialog away."""

    @action
    def cancel(self) -> None:
        self.answered = True


@dataclass(frozen=True)
class Option:
    text: str
    choose: Callable[[], object]
    tone: Tone = "primary"


class _ChoiceView(Struct, frozen=True):
    title: str
    text: str
    options: list[tuple[str, Tone]]
    cancel: str


class Choice(Dialog):
    """A `text` that is a function is kept up to date while the dialog is open."""

    def __init__(
        self,
        title: str,
        text: str | Callable[[], str],
        options: Sequence[Option],
        cancel: str = "",
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        self._title, self._text, self._options, self._cancel = title, text, options, cancel
        self._cancelled = cancelled

    def view(self) -> _ChoiceView:
        cancel = self._cancel or (tr("Cancel") if self._options else tr("Close"))
        return _ChoiceView(
            title=self._title,
            text=self._text() if callable(self._text) else self._text,
            options=[(option.text, option.tone) for option in self._options],
            cancel=cancel,
        )

    @action
    def choose(self, index: Index) -> None:
        self._options[index].choose()
        self.answered = True

    @action
    def cancel(self) -> None:
        self._cancelled()
        self.answered = True


class KeypadView(Struct, frozen=True):
    title: str
    typed: str
    replacing: bool
    hint: str
    signs: str
    ready: bool


class Keypad(Dialog):
    """Digits and up to two `signs`, such as "." and ":" for an address. The first key replaces `initial`."""

    def __init__(
        self,
        title: str,
        done: Callable[[str], object],
        *,
        initial: str = "",
        hint: Callable[[str], str] = lambda _: "",
        longest: int = 6,
        signs: str = "",
    ) -> None:
        self._title, self._done, self._hint, self._longest, self._signs = title, done, hint, longest, signs
        self._typed = initial
        self._replacing = bool(initial)

    def view(self) -> KeypadView:
        return KeypadView(
            title=self._title,
            typed=self._typed,
            replacing=self._replacing,
            hint=self._hint(self._typed),
            signs=self._signs,
            ready=self._ready,
        )

    @property
    def _ready(self) -> bool:
        return any(sign.isdigit() for sign in self._typed)

    @action
    def press(self, sign: str) -> None:
        if len(sign) != 1 or sign not in "0123456789" + self._signs:
            return
        before = "" if self._replacing else self._typed
        if len(before) < self._longest and not (sign == "-" and before):
            self._typed, self._replacing = before + sign, False

    @action
    def erase(self) -> None:
        self._typed, self._replacing = self._typed[:-1], False

    @action
    def accept(self) -> None:
        if self._ready:
            self._done(self._typed)
            self.answered = True


def number_keypad(
    title: str,
    done: Callable[[int], object],
    *,
    initial: int | None = None,
    hint: Callable[[int], str] = lambda _: "",
    longest: int = 5,
    signed: bool = False,
) -> Keypad:
    """A keypad for a whole number. `hint` is given 0 while nothing is typed."""
    return Keypad(
        title,
        lambda typed: done(int(typed)),
        initial="" if initial is None else str(initial),
        hint=lambda typed: hint(int(typed) if typed.strip("-") else 0),
        longest=longest,
        signs="-" if signed else "",
    )
