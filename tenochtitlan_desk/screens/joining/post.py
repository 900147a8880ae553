"""A tablet that has joined shows its name and the plan's free posts. The helper taps one, or the leader gives one."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.device.roles import take_post
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.parts.device_text import device_name, role_text
from tenochtitlan_desk.screens.parts.readiness import readiness, rows_at, seat_of, vacant_seats
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.wording import tr


class _Exchange(Struct, frozen=True):
    name: str
    text: str
    gutters: list[Swatch]


class _View(Struct, frozen=True, kw_only=True):
    name: str
    advice: str
    exchanges: list[_Exchange]
    others: list[KeyView]
    keys: list[KeyView]


class PostPage(Page):
    needs_game = False

    def title(self) -> str:
        return tr("Which post?")

    def view(self) -> _View:
        free = {seat: self._offer(seat) for seat in self._free_seats()}
        exchanges = [
            _Exchange(
                offer.name, offer.text, [swatch(self.desk.game.rules, colour) for colour in seat.colours]
            )
            for seat, offer in free.items()
            if seat.role == "stand"
        ]
        return _View(
            name=device_name(self.app, self.desk.device),
            advice=self._advice(bool(exchanges)),
            exchanges=exchanges,
            others=keys_of(offer for seat, offer in free.items() if seat.role != "stand"),
            keys=keys_of(self._keys()),
        )

    def _advice(self, exchange_is_free: bool) -> str:
        if not self.app.sync.state.master_in_reach:
            return tr("The master is out of reach, so a post shown here may be taken.")
        if self.desk.state is None:
            return tr("Waiting for a game.")
        if exchange_is_free:
            return tr("Tap your post. If it is not here, it is taken: tell the leader this name.")
        return tr("Every exchange is served. The leader can give this device a post at any time.")

    def _free_seats(self) -> list[Seat]:
        if self.desk.state is None:
            return []
        rows = readiness(self.app)
        others = (seat for seat in map(seat_of, self.desk.game.posts) if seat and seat.role != "stand")
        free = (seat for seat in others if not any(row.staffed for row in rows_at(rows, seat)))
        return [*vacant_seats(self.app), *free]

    def _offer(self, seat: Seat) -> Offer:
        text = role_text(self.desk.game.rules, seat.role, seat.colours)
        return Offer("_".join(["post", seat.role, *seat.colours]), text, partial(self._take, seat))

    def _take(self, seat: Seat) -> None:
        assert seat.role != "count"
        take_post(self.app, seat.role, seat.colours)
        self.shell.go_home()

    def _keys(self) -> Iterator[Offer]:
        shell = self.shell
        yield Offer("go_practice", tr("Practise"), partial(shell.open, "practice"), tr("while you wait"))
        yield Offer(
            "go_welcome", tr("Another job"), partial(shell.open, "welcome"), tr("board, master and more")
        )
        if not self.app.sync.state.master_in_reach:
            yield Offer("go_join", tr("Enter the code"), partial(shell.open, "join"), tr("of another leader"))

    @action
    def use(self, name: str) -> None:
        take([*map(self._offer, self._free_seats()), *self._keys()], name)
