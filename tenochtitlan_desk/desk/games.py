"""Commands on games as a whole: creating, joining, the master role and findings."""

from msgspec.structs import asdict

from tenochtitlan_desk.desk.desk import Desk, Draft
from tenochtitlan_desk.desk.play import adjust_clock, may_set_clock, pause_clock, resume_clock, start_clock
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules, checked_rules

__all__ = ["adjust_clock", "may_set_clock", "pause_clock", "resume_clock", "start_clock"]

LONGEST_NAME = 60
_PLAY = {
    kind.__name__
    for kind in (
        ev.ClockSet,
        ev.TradeBooked,
        ev.SheetImported,
        ev.RowPaid,
        ev.BuildingFounded,
        ev.CityCounted,
    )
}


def create_game(
    desk: Desk,
    rules: Rules | None = None,
    *,
    name: str = "",
    practice: bool = False,
    master: bool = False,
    replaces: str = "",
) -> str:
    """Makes the new game the current one, and with `master` this device its master."""
    game = desk.world.new_id()
    with desk.writing(game) as draft:
        draft_game(draft, game, rules or Rules(), name, practice, replaces)
        if master:
            draft.add(ev.MasterTaken())
    return game


def draft_game(
    draft: Draft, game: str, rules: Rules, name: str = "", practice: bool = False, replaces: str = ""
) -> None:
    """Begins a transaction with a new current game, for commands that must create one or nothing."""
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    draft.add(ev.GameCreated(name.strip(), practice, checked_rules(asdict(rules)), replaces=replaces))
    draft.local["game"] = game


def is_unplayed(desk: Desk, game: Game | None = None) -> bool:
    """Whether there is a game, by default the current one, with no booking and a clock that never ran."""
    game = game or (desk.state.game if desk.state else None)
    return game is not None and not any(entry.kind in _PLAY for entry in desk.history.counting(game.members))


def has_ended(desk: Desk) -> bool:
    """By the clock or, in a game that was timed without it, by the ceremony."""
    return desk.state is not None and (desk.phase == Phase.ENDED or desk.state.board.revealed is not None)


def replaced_games(desk: Desk) -> set[str]:
    """Those that a change of rules left behind, as long as nobody has played in them after all."""
    index = desk.game_index
    named = {index.creation(member).replaces for game in index.games for member in game.members}
    return {game.id for game in index.games if game.id in named and is_unplayed(desk, game)}


def join_game(desk: Desk, other: str) -> None:
    """Takes another game into the current one, for good."""
    current, joined = desk.game.game, desk.game_index.find(other)
    if joined is None:
        raise Refusal("no_game")
    if joined.practice != current.practice:
        raise Refusal("practice_not_joined")
    if joined.id != current.id:
        desk.write(ev.GameJoined(joined.id))


def take_master(desk: Desk) -> None:
    if desk.game.master != desk.device:
        desk.write(ev.MasterTaken())


def note_finding(desk: Desk, key: str) -> None:
    desk.write(ev.FindingNoted(key))
