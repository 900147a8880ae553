"""Getting the game from the phones after a laptop was lost or put back. It is the leader's home while that lasts."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.device.phones.rescue import Fetch
from tenochtitlan_desk.network.phone_port.handler import PHONE_PORT
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games.old_address import type_old_address
from tenochtitlan_desk.screens.parts.device_text import device_title, trades_text
from tenochtitlan_desk.screens.parts.qr_code import QrCode, qr_code
from tenochtitlan_desk.screens.parts.readiness import is_for_tablet, vacant_seats
from tenochtitlan_desk.screens.phones.phone_help import Status, status
from tenochtitlan_desk.wording import colour_name, game_name, tr


class _View(Struct, frozen=True, kw_only=True):
    steps: str
    code: QrCode | None
    news: Status
    arrived: str
    choosing: bool
    keys: list[KeyView]


class FromPhonesPage(Page):
    needs_game = False
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._since_ms = self.desk.world.steady_ms()

    def title(self) -> str:
        return tr("Get the game from the phones")

    def view(self) -> _View:
        codes, fetch = self.app.phones.rescue_codes(), self.app.phones.fetch
        steps = tr(
            "Put this laptop into the phones' Wi-Fi. Then every phone scans this code and taps “Open the station”. "
            "If a phone shows an error page, the old address is not {address}.",
            address=fetch.origin.removeprefix("http://").removesuffix(f":{PHONE_PORT}") if fetch else "",
        )
        return _View(
            steps=steps,
            code=qr_code(codes[0].url) if codes else None,
            news=status(self.app, self.desk.world.steady_ms() - self._since_ms),
            arrived="\n".join(self._arrived()),
            choosing=bool(self._choices()),
            keys=keys_of(self._keys()),
        )

    def _has_game(self) -> bool:
        fetch = self.app.phones.fetch
        return bool(self.desk.state and fetch and fetch.phones)

    def _choices(self) -> list[Game]:
        """None while only one game is offered."""
        if not (self._has_game() and (fetch := self.app.phones.fetch)):
            return []
        offered = fetch.offered()
        return offered if len(offered) > 1 else []

    def _arrived(self) -> Iterator[str]:
        if not (self._has_game() and (fetch := self.app.phones.fetch)):
            return
        if choices := self._choices():
            yield tr("Which game are the children playing now?")
            for game in choices:
                names = ", ".join(device_title(self.app, device) for device in self._players(fetch, game))
                yield f"{game_name(game, *choices)}: {names or tr('only on this laptop')}"
            return
        state = self.desk.game
        trades = sum(gutter.trade_count for gutter in state.gutters.values())
        yield f"{game_name(state.game)}: {trades_text(trades)}"
        yield from (device_title(self.app, device) for device in fetch.phones)
        if missing := [colour for colour, gutter in state.gutters.items() if not gutter.shifts]:
            names = ", ".join(colour_name(state.rules, colour) for colour in missing)
            yield tr("Nothing yet from the exchanges {names}.", names=names)
        if self._lacks_tablets():
            yield tr("The tablets bring their bookings next, with a code of their own.")

    def _players(self, fetch: Fetch, game: Game) -> list[str]:
        others = (one for one in self.app.sync.state.devices if one.in_reach and one.id not in fetch.phones)
        return [*fetch.bringers(game), *(one.id for one in others if one.game in game.members)]

    def _lacks_tablets(self) -> bool:
        return self._has_game() and any(is_for_tablet(self.app, seat) for seat in vacant_seats(self.app))

    def _keys(self) -> Iterator[Offer]:
        if choices := self._choices():
            for game in choices:
                text = tr("Go on with “{game}”", game=game_name(game, *choices))
                if game == self.desk.game.game:
                    yield Offer("done", text, self._leave, tr("It is open on this laptop."))
                else:
                    moves = tr("All stations change with you.")
                    yield Offer(f"play_{game.id}", text, partial(self._change_to, game), moves)
            return
        yield Offer("otherAddress", tr("Another address"), partial(type_old_address, self.shell))
        if self._has_game():
            later = tr("Phones that come later scan under Stations.")
            yield Offer("done", tr("Go on with this game"), self._leave, later, "primary")
        else:
            yield Offer("giveUp", tr("Cancel"), self._leave)

    def _change_to(self, game: Game) -> None:
        """The code stays, for the phones that have not scanned it yet."""
        self.app.sync.check_not_led(game)
        if fetch := self.app.phones.fetch:
            fetch.choose(game)

    def _leave(self) -> None:
        lacks_tablets = self._lacks_tablets()
        self.app.phones.end_fetch()
        self.shell.go_home()
        if lacks_tablets:
            self.shell.open("stations")

    @action
    def use(self, name: str) -> None:
        take(self._keys(), name)
