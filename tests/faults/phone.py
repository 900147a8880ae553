"""A phone at the white gutter. It speaks the pages' protocol to the real exchange of whichever device leads."""

from types import SimpleNamespace

import msgspec

from tenochtitlan_desk.device.intercom import Intercom
from tenochtitlan_desk.device.phones.phones import Phones
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.web import protocol
from tenochtitlan_desk.web.answers import Answers
from tests.faults.device import PowerCut
from tests.support.ledger import Gutter
from tests.support.phones import Phone

SEAT = Seat("stand", "white")


class YardPhone:
    def __init__(self, chance, happened):
        self._chance, self._happened = chance, happened
        self._phone = Phone(None, f"{chance.getrandbits(128):032x}", lambda: f"{chance.getrandbits(32):08x}")
        self._counted_in = None
        self.ledger = Gutter()

    @property
    def has_sent_everything(self):
        return not self._phone.waiting

    def trade(self):
        phone, stones = self._phone, self._chance.randint(1, 12)
        if phone.shown is None:
            return
        if self._chance.random() < 0.15:
            phone.reload()
        if self._counted_in != phone.game:
            self._counted_in = phone.game
            phone.count(self.ledger.stones)
            self.ledger.count(self)
        side, shown = self._chance.choice(("buy", "sell")) if stones <= phone.stock else "sell", phone.stock
        self.ledger.trade(phone.trade(side, stones), self, side, stones, shown)
        self._happened["trade on a phone"] += 1

    def call(self, device, *, answered=True):
        """Scans a code if the master does not know it."""
        if device.alive:
            try:
                self._call(device, answered)
            except Refusal:
                self._happened["phone refused"] += 1
            except PowerCut:
                device.crash()
            device.run(lambda: None)

    def _call(self, device, answered):
        phone, phones = self._phone, Phones(device, device.replication.phones, None)
        intercom, sync = (
            Intercom(device, lambda *_: None),
            SimpleNamespace(hear_phone=device.replication.roster.hear, make_room_for_phone=lambda *_: None),
        )
        intercom.end()
        app = SimpleNamespace(desk=device.desk, phones=phones, intercom=intercom, sync=sync)
        intercom.confirm_arrivals = lambda: None
        exchange = Answers(app, "build")
        if phone.device not in phones.register.phones:
            phones.invitations.purpose_of = lambda _: SEAT
            join = protocol.Join(v=protocol.PROTOCOL, token=phone.token, invitation="0" * 32, build="build")
            phone.device, phone.seat = (
                exchange.join(join, "http://10.0.0.1").device,
                msgspec.to_builtins(SEAT),
            )
        answer = exchange.sync(msgspec.convert(phone.body(), protocol.Sync))
        if answered:
            phone.hear(200, msgspec.json.decode(msgspec.json.encode(answer)))
        else:
            self._happened["answer to a phone dropped"] += 1
