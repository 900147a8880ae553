"""Which game a device is in: creating one, going back to one, looking at one, joining two, and who leads.

Stations follow the master's game. So on the master only `create_game` and `resume_game` change it, and both write down
what it leaves behind; see `strays`.
"""

from typing import NoReturn

from msgspec.structs import asdict

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.desk.desk import Desk, Draft
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.events import PlanChanged
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.result import has_result, uncounted
from tenochtitlan_desk.rules.settings import Rules, checked_rules

LONGEST_NAME = 60


def create_game(
    desk: Desk,
    rules: Rules | None = None,
    *,
    name: str = "",
    practice: bool = False,
    master: bool = False,
) -> str:
    """Makes the new game the current one, and with `master` this device its master."""
    game, created = desk.world.new_id(), _creation(rules or Rules(), name, practice)
    if master and desk.state:
        strays.note_leaving(desk, desk.game.game, keep=True)
    with desk.writing(game) as draft:
        draft.add(created)
        draft.local["game"] = game
        if master:
            draft.add(ev.MasterTaken())
    return game


def draft_game(draft: Draft, game: str, rules: Rules) -> None:
    """Begins a transaction with a device's first game, for commands that must create one or nothing."""
    draft.add(_creation(rules))
    draft.local["game"] = game


def _creation(rules: Rules, name: str = "", practice: bool = False) -> ev.GameCreated:
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    return ev.GameCreated(name.strip(), practice, checked_rules(asdict(rules)))


def resume_game(desk: Desk, game_id: str) -> None:
    """The master goes back to an earlier game. Stones may have moved meanwhile, so its gutters are counted again.

    What was booked in the game that it leaves becomes a question, unless that was played through to its result, or was
    the practice for a game that has yet to begin.
    """
    game, left = find_game(desk, game_id), desk.state
    if left:
        is_finished = has_result(left) and not strays.was_left(desk, left.game)
        was_practice = left.game.practice and not GameState(game, desk.game_index, desk.history).has_begun
        strays.note_leaving(desk, left.game, keep=is_finished or was_practice)
    if not strays.was_left(desk, game):  # Or coming back from it would put its whole day in question.
        strays.note_leaving(desk, game, keep=True)
    desk.select_game(game.id)
    with desk.writing() as draft:
        draft.add(ev.MasterTaken())  # Phones keep it, and so can tell another laptop which game was led last.
        for colour, gutter in desk.game.gutters.items():
            if gutter.holder:
                draft.add(ev.CountRequested(colour))


class EarlierGame(Desk):
    """A copy of one game in memory, to look at. Nothing that is done with it reaches the journal or another device."""

    def writing(self, game: str | None = None) -> NoReturn:
        raise Refusal("only_looking")


def look_at(desk: Desk, game_id: str) -> EarlierGame:
    game, earlier = find_game(desk, game_id), EarlierGame.in_memory(desk.world)
    earlier.merge(desk.history.everything(game.members), {"game": game.id})
    return earlier


def find_game(desk: Desk, game_id: str) -> Game:
    game = desk.game_index.find(game_id)
    if game is None:
        raise Refusal("no_game")
    return game


def has_ended(desk: Desk) -> bool:
    """By the clock or, in a game that was timed without it, by its result."""
    return desk.state is not None and (desk.phase == Phase.ENDED or has_result(desk.state))


def join_game(desk: Desk, other: str) -> None:
    """Takes another game into the current one, for good."""
    if (joined := find_game(desk, other)) != desk.game.game:
        check_join(desk.game.game, GameState(joined, desk.game_index, desk.history))
        desk.write(ev.GameJoined(joined.id))


def check_join(current: Game, other: GameState) -> None:
    """A finished game would bring its winner along. One that had no master may be a lone counter's part of this one."""
    if other.game.practice != current.practice:
        raise Refusal("practice_not_joined")
    if has_result(other) or (other.master and not uncounted(other)):
        raise Refusal("finished_not_joined")


def take_master(desk: Desk) -> None:
    if desk.game.master != desk.device:
        desk.write(ev.MasterTaken())


def note_finding(desk: Desk, key: str) -> None:
    desk.write(ev.FindingNoted(key))


def change_plan(desk: Desk, name: str, rules: Rules, *, printed: Rules | None = None) -> None:
    """The game stays the same, so stations keep their places and their counts.

    With `printed` it is the day's roll call. Any other change leaves the roll to be called again.
    """
    game = desk.game.game
    if desk.game.has_begun:
        raise Refusal("plan_is_played")
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    if (name.strip(), rules, printed or game.printed) != (game.name, game.rules, game.printed):
        desk.write(PlanChanged(name.strip(), checked_rules(asdict(rules)), printed))
