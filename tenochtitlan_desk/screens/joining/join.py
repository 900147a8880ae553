"""A tablet asks for the leader's code. The sixth digit sends it, and the page leaves once the master has answered."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.device.sync.pairing_progress import DIGITS
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.address_keypad import ask_address, calls_text, stop_searching
from tenochtitlan_desk.screens.frame.dialogs import Keypad, KeypadView
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.joining.welcome import WelcomePage
from tenochtitlan_desk.wording import explain, tr


class _View(Struct, frozen=True):
    keypad: KeypadView
    keys: list[KeyView]
    can_retry: bool
    """Only then is there a key to connect. A tap meant for it would land on the map that follows."""


class JoinPage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._sent = False
        self._keypad = self._keypad_with("")
        self.app.sync.listeners.append(self._leave_once_paired)

    def title(self) -> str:
        return tr("This device helps")

    def view(self) -> _View:
        can_retry = self._sent and self.app.sync.state.pairing != "searching"
        return _View(self._keypad.view(), keys_of(self._keys()), can_retry)

    def _keypad_with(self, code: str) -> Keypad:
        return Keypad(tr("Type the leader's code"), self._send, initial=code, hint=self._hint, longest=DIGITS)

    def _hint(self, _typed: str) -> str:
        state = self.app.sync.state
        trouble = explain(Refusal(state.pairing_trouble)) if state.pairing_trouble else ""
        if state.pairing != "searching":
            where = tr("Its six digits are on the leader's laptop, under Stations › Tablets.")
            return "\n".join(filter(None, [trouble or where, calls_text(state)]))
        own = f"{tr('Address of this device')}: {state.addresses[0]}" if state.addresses else ""
        return "\n".join(filter(None, [calls_text(state) or trouble or tr("Looking for the master …"), own]))

    def _keys(self) -> Iterator[Offer]:
        shell, state = self.shell, self.app.sync.state
        if self.app.profile.role is None:
            yield Offer("alone", tr("Start without a leader"), self._start_alone, tr("needs no network"))
        if state.pairing == "searching" or state.calls:
            yield Offer("stopSearching", tr("Stop searching"), partial(stop_searching, shell))
        ask = partial(
            ask_address, shell, tr("The master's address"), tr("The master shows it under Stations.")
        )
        yield Offer("enterAddress", tr("Type the master's address"), ask, tr("if the code finds nobody"))

    def _start_alone(self) -> None:
        stop_searching(self.shell)
        self.shell.show(WelcomePage(self.shell, helping=True), replace=True)

    def _send(self, code: str) -> None:
        self.app.sync.pair(code)
        self._sent, self._keypad = True, self._keypad_with(code)

    def _leave_once_paired(self) -> None:
        if self._sent and self.app.sync.state.pairing == "paired":
            self.shell.go_home()

    def close(self) -> None:
        self.app.sync.listeners.remove(self._leave_once_paired)

    @action
    def press(self, sign: str) -> None:
        self._keypad.press(sign)
        shown = self._keypad.view()
        if len(shown.typed) == DIGITS and not shown.replacing:
            self.accept()

    @action
    def erase(self) -> None:
        self._keypad.erase()

    @action
    def accept(self) -> None:
        self._keypad.accept()

    @action
    def use(self, name: str) -> None:
        take(self._keys(), name)
