"""Where pairing stands on this device, whether it shows the code or has been told it."""

import random

from tenochtitlan_desk.device.sync.state import PairingStep
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.events import PairingTrouble, Secret
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

DIGITS = 6
LIFE_MS = 15 * 60_000
HINT_MS = 8_000


class PairingProgress:
    def __init__(self) -> None:
        self.secret: Secret | None = None
        self.step: PairingStep = "idle"
        self.trouble: Code | None = None
        self.partner = ""
        """The master that has accepted our code. The code stays valid until a link to it proves that."""
        self._serial = self._since_ms = 0

    def show_code(self, now_ms: int) -> None:
        if self.step != "open":
            code = f"{random.SystemRandom().randrange(10**DIGITS):0{DIGITS}}"
            self._begin("open", code, None, now_ms)

    def use_code(self, typed: str, address: Address | None, now_ms: int) -> None:
        code = "".join(typed.replace("-", " ").split())
        if len(code) != DIGITS or not (code.isascii() and code.isdigit()):
            raise Refusal("bad_code")
        self._begin("searching", code, address, now_ms)

    def end(self, step: PairingStep, trouble: Code | None = None) -> None:
        self.secret, self.step, self.trouble, self.partner = None, step, trouble, ""

    def hear(self, event: PairingTrouble) -> None:
        if self.secret and event.serial == self.secret.serial:
            if event.final:
                self.end("failed", event.code)
            elif event.code != "unreachable" or not self.trouble:
                self.trouble = event.code

    def tick(self, now_ms: int) -> None:
        if self.secret and now_ms - self._since_ms > LIFE_MS:
            self.end("failed", "code_expired")
        elif self.step == "searching" and not self.trouble and now_ms - self._since_ms > HINT_MS:
            self.trouble = "no_master_found"

    def _begin(self, step: PairingStep, code: str, address: Address | None, now_ms: int) -> None:
        self.end(step)
        self._serial += 1
        self.secret, self._since_ms = (
            Secret(code=code, shown=step == "open", serial=self._serial, only=address),
            now_ms,
        )
