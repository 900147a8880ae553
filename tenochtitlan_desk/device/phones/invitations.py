"""The secrets in the stations' codes. They live in memory only, so a restart ends them all."""

import secrets
from collections.abc import Callable, Collection
from typing import Literal

from tenochtitlan_desk.device.phones.register import hashed
from tenochtitlan_desk.rules.phones import BOARD, Seat

LAPSE_MS = 30 * 60_000
SHOWN_MS = 15 * 60_000
"""After this a new code is shown, so the one on the screen always has a quarter of an hour left."""

Purpose = Seat | Literal["rescue"]
"""The rescue code lets a phone keep whatever seats it had, and bring its game."""


class Invitations:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._shown: dict[Purpose, tuple[str, int]] = {}
        self._open: dict[str, tuple[Purpose, int]] = {}
        self.board_code = _new_code()
        """What a television types in place of scanning. It lasts until the board's invitations are withdrawn."""

    def to(self, seat: Purpose) -> str:
        """The invitation to show now. Any number of phones may use it."""
        now = self._now()
        if seat not in self._shown or now - self._shown[seat][1] >= SHOWN_MS:
            secret = secrets.token_hex(16)
            self._shown[seat] = secret, now
            self._open = {key: held for key, held in self._open.items() if now - held[1] < LAPSE_MS}
            self._open[hashed(secret)] = seat, now
        return self._shown[seat][0]

    def purpose_of(self, secret: str) -> Purpose | None:
        """None for one that has lapsed, or never was."""
        held = self._open.get(hashed(secret))
        return held[0] if held and self._now() - held[1] < LAPSE_MS else None

    def withdraw(self, seats: Collection[Seat] | None = None) -> None:
        """Without `seats`, all. The rescue code goes too, since it leads to every seat."""
        ended = {"rescue", *({BOARD, *self._shown} if seats is None else seats)}
        self._shown = {seat: held for seat, held in self._shown.items() if seat not in ended}
        self._open = {key: held for key, held in self._open.items() if held[0] not in ended}
        if BOARD in ended:
            self.board_code = _new_code()


def _new_code() -> str:
    return str(100_000 + secrets.randbelow(900_000))
