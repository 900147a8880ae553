"""Commands on games as a whole: creating, joining, the master role, the clock and findings."""

from msgspec.structs import asdict

from tenochtitlan_desk.desk.desk import Desk, Draft
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules, checked_rules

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


def start_clock(desk: Desk, elapsed_ms: int = 0) -> None:
    if desk.clock.reading() and not _takes_over_clock(desk):
        raise Refusal("clock_started")
    desk.write(ev.ClockSet(action="start", running=True, elapsed_ms=elapsed_ms, by_hand=_by_hand(desk)))


def pause_clock(desk: Desk) -> None:
    desk.write(
        ev.ClockSet(action="pause", running=False, elapsed_ms=_elapsed_ms(desk), by_hand=_by_hand(desk))
    )


def resume_clock(desk: Desk) -> None:
    desk.write(
        ev.ClockSet(action="resume", running=True, elapsed_ms=_elapsed_ms(desk), by_hand=_by_hand(desk))
    )


def adjust_clock(desk: Desk, left_ms: int) -> None:
    """Sets the time left, running or paused as before. Before the start it starts the clock."""
    total = desk.game.rules.minutes * MINUTE_MS
    if not 0 <= left_ms <= total:
        raise Refusal("time_out_of_range", minutes=desk.game.rules.minutes)
    reading = desk.clock.reading()
    desk.write(
        ev.ClockSet(
            action="adjust",
            running=reading is None or reading.running,
            elapsed_ms=total - left_ms,
            by_hand=_by_hand(desk),
        )
    )


def may_set_clock(desk: Desk) -> bool:
    """The master always may; any other device only while no master has."""
    setting = desk.game.clock
    return desk.game.master == desk.device or setting is None or setting.event.by_hand


def _takes_over_clock(desk: Desk) -> bool:
    setting = desk.game.clock
    return setting is not None and setting.event.by_hand and desk.game.master == desk.device


def _by_hand(desk: Desk) -> bool:
    if not may_set_clock(desk):
        raise Refusal("clock_is_masters")
    return desk.game.master != desk.device


def _elapsed_ms(desk: Desk) -> int:
    reading = desk.clock.reading()
    if reading is None:
        raise Refusal("clock_not_started")
    return reading.elapsed_ms
