"""Gives a station its pages. Light enough to be imported before the first frame."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.network.phone_port.handler import Handler, phone_address
from tenochtitlan_desk.rules.phones import BOARD, SEATS
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import explain


def offer_pages(app: App) -> None:
    """From now on `app.phones` can open its port."""

    def handler() -> Handler:
        from tenochtitlan_desk.web.routes import Routes

        return Routes(app)

    app.phones.handler = handler


def open_and_print(
    app: App, address: str, fail: Callable[[Refusal], object], rescue: str | None = None
) -> None:
    """The options `--phones` and `--rescue`. It waits for a network, and calls `fail` if the port cannot be had."""
    phones = app.phones

    def announce() -> None:
        if phones.trouble == "phone_no_network":
            print(explain(Refusal(phones.trouble)), file=sys.stderr)
            return
        phones.listeners.remove(announce)
        if phones.trouble:
            fail(Refusal(phones.trouble))
            return
        lines = [{"role": s.role, "colour": s.colour, "url": phones.invitation_url(s)} for s in SEATS]
        lines[SEATS.index(BOARD)]["code"] = phones.invitations.board_code
        if phones.fetch:
            lines.insert(0, {"role": "rescue", "colour": None, "url": phones.rescue_codes()[0].url})
        # Past the command line's buffer, which is shown only at the exit. A reader that has left ends no game.
        with suppress(OSError):
            print(*map(json.dumps, lines), sep="\n", file=sys.__stdout__, flush=True)

    if rescue is not None:
        phones.begin_fetch(rescue, at_once=True)
    phones.open(phone_address(address))
    phones.listeners.append(announce)
