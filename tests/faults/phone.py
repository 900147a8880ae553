"""A phone at the white gutter. It speaks the pages' protocol to whichever device leads."""

from tenochtitlan_desk.rules.phones import Seat
from tests.support.ledger import Gutter
from tests.support.phones import Phone

SEAT = Seat("stand", "white")


class TradingPhone:
    def __init__(self, camp, happened):
        self._camp, self._chance, self._happened = camp, camp.chance, happened
        self._phone = Phone(None, camp.new_id() + camp.new_id(), lambda: camp.new_id()[:8])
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
        device.run(self._call, device, answered)

    def _call(self, device, answered):
        phone, phones = self._phone, device.app.phones
        if not phones.leads:
            return
        phone.master = self._camp.port_of(device)
        if phone.device not in phones.register.phones and phone.scan(phones.invitation_url(SEAT))[0] != 200:
            return
        status, answer = phone.master.post("/sync", phone.body(), phone.origin)
        if status != 200:
            self._happened["phone refused"] += 1
        elif answered:
            phone.hear(status, answer)
        else:
            self._happened["answer to a phone dropped"] += 1
