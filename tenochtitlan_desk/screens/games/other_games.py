"""What the games on this device hold, and joining one to the current game."""

from msgspec import Struct

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.sync.authors import ROLE_OF_KIND
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.strays import undone_by
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_title, trades_text
from tenochtitlan_desk.wording import colour_name, created_text, game_name, tr

_SET_UP = {ev.GameCreated.__name__, ev.ShiftOpened.__name__}


class Contents(Struct, frozen=True):
    game: Game
    trades: int
    booked: int
    """Also the trades that were taken back. Stored ticks name this number."""
    alone: bool
    """It has never had a master."""
    played: bool
    untouched: bool
    """A stand began it and did nothing but count."""


def contents(desk: Desk, game: Game) -> Contents:
    entries = desk.history.counting(game.members)
    kinds = {entry.kind for entry in entries}
    booked = {entry.id for entry in entries if entry.kind == ev.TradeBooked.__name__}
    alone = ev.MasterTaken.__name__ not in kinds
    return Contents(
        game=game,
        trades=len(booked - undone_by(entries)),
        booked=len(booked),
        alone=alone,
        played=not kinds.isdisjoint({*ROLE_OF_KIND, ev.ClockSet.__name__}),
        untouched=kinds <= _SET_UP,
    )


def game_title(app: App, held: Contents) -> str:
    if held.alone and not held.game.name:
        return tr("Begun alone: {device}", device=device_title(app, held.game.device))
    return game_name(held.game)


def ask_to_join(shell: Shell, game_id: str) -> None:
    desk = shell.app.desk
    game = games.find_game(desk, game_id)
    held, state = contents(desk, game), GameState(game, desk.game_index, desk.history)
    games.check_join(desk.game.game, state)
    lines = [
        f"{game_title(shell.app, held)} · {created_text(game)}",
        *(
            tr(
                "{name}: {trades}, stock {stock}",
                name=colour_name(desk.game.rules, colour),
                trades=trades_text(gutter.trade_count),
                stock=gutter.stock,
            )
            for colour, gutter in state.gutters.items()
            if gutter.holder
        ),
        ""
        if held.alone
        else tr("Careful: that game had its own master. Its clock and its scores come along."),
        tr("All its trades then count in “{game}”, at the prices paid.", game=game_name(desk.game.game)),
        tr("This cannot be undone."),
    ]

    def join() -> None:
        shell.app.sync.check_not_led(game)
        back_up(desk, "join")
        games.join_game(desk, game.id)
        shell.tell(tr("The games are joined."))

    shell.confirm(
        tr("Join the games?"), "\n".join(filter(None, lines)), tr("Join for good"), join, danger=True
    )
