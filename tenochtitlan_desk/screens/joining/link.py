"""This device's connection to the master: how it stands, and what to do when nothing gets through."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.sync.state import SyncState
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.address_keypad import ask_address, calls_text, stop_searching
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.parts.device_text import LONGEST_NAME, contact_text, device_name, short_id
from tenochtitlan_desk.wording import explain, game_name, tr, trn


class _Status(Struct, frozen=True):
    headline: str
    detail: str
    tone: Literal["plain", "good", "warning"] = "warning"


class _View(Struct, frozen=True):
    status: _Status
    waiting: str
    calls: str
    keys: list[KeyView]
    name: str
    longest_name: int
    short_name: str
    addresses: list[str]


def _waiting_text(state: SyncState) -> str:
    if state.waiting_trades:
        return trn(
            "{n} trade is saved here and waits.", "{n} trades are saved here and wait.", state.waiting_trades
        )
    if not state.paired or state.other_game:
        return ""
    if state.waiting_entries:
        return trn(
            "{n} entry is saved here and waits.",
            "{n} entries are saved here and wait.",
            state.waiting_entries,
        )
    return tr("Everything has reached the master.")


def _wants_code(state: SyncState) -> bool:
    return not state.paired or state.pairing == "failed" or state.trouble in ("removed", "not_paired")


class LinkPage(Page):
    needs_game = False

    def title(self) -> str:
        return tr("Connection")

    def view(self) -> _View:
        state, profile = self.app.sync.state, self.app.profile
        return _View(
            status=self._status(state),
            waiting="" if profile.role == "master" else _waiting_text(state),
            calls=calls_text(state),
            keys=keys_of(self._keys(state)),
            name=profile.name,
            longest_name=LONGEST_NAME,
            short_name=tr("Device {id}", id=short_id(self.desk.device)),
            addresses=list(state.addresses[:3]),
        )

    def _status(self, state: SyncState) -> _Status:
        trouble = explain(Refusal(state.trouble)) if state.trouble else ""
        if self.app.profile.role == "master":
            detail = trouble or tr("Other devices are paired under Stations.")
            return _Status(tr("This device is the master"), detail, "warning" if trouble else "good")
        hint = explain(Refusal(state.pairing_trouble)) if state.pairing_trouble else ""
        if state.pairing == "searching":
            return _Status(tr("Looking for the master …"), hint, "warning" if hint else "plain")
        if state.pairing == "failed":
            return _Status(tr("Pairing did not work"), hint)
        if game := state.other_game:
            return _Status(
                tr("The master is in another game: “{game}”", game=game_name(game)),
                tr(
                    "Your trades stay saved either way. If they belong to that game, ask the master to join the two."
                ),
            )
        if state.master_in_reach and state.master:
            detail = tr("The master is {name}.", name=device_name(self.app, state.master.id))
            return _Status(
                tr("Connected to the master"),
                detail if self.desk.state else tr("Waiting for a game."),
                "good",
            )
        if trouble:
            return _Status(tr("No connection"), trouble)
        if not state.paired:
            detail = tr("The master shows a code under Stations. Enter it here.")
            return _Status(tr("Not paired yet"), detail, "plain")
        age = f" ({contact_text(state.master)})" if state.master else ""
        advice = tr(
            "Just go on. This device keeps trying by itself. If the leader has another laptop, enter its code."
        )
        return _Status(tr("Master out of reach") + age, advice)

    def _keys(self, state: SyncState) -> Iterator[Offer]:
        leads, searching = self.app.profile.role == "master", state.pairing == "searching"
        if state.other_game and state.asking:
            yield Offer("declineGame", tr("Stay in this game"), self._decline_game)
        if state.other_game:
            yield Offer(
                "acceptGame",
                tr("Move to the master's game"),
                self.app.sync.accept_game,
                tone="primary",
            )
        if leads:
            yield Offer("go_stations", tr("Stations"), self.shell.show_links, tone="primary")
        else:
            join, tone = partial(self.shell.open, "join"), "primary" if _wants_code(state) else "plain"
            yield Offer("enterCode", tr("Enter the code"), join, tone=tone)
            hint = tr("The master shows it under Stations.")
            ask = partial(ask_address, self.shell, tr("The master's address"), hint)
            yield Offer("enterAddress", tr("Type the master's address"), ask)
        if searching or state.calls:
            yield Offer("stopSearching", tr("Stop searching"), partial(stop_searching, self.shell))

    def _decline_game(self) -> None:
        self.app.sync.decline_game()
        self.shell.go_home()

    @action
    def use(self, name: str) -> None:
        take(self._keys(self.app.sync.state), name)

    @action
    def set_name(self, name: str) -> None:
        self.app.change_profile(name=name)
