"""The running order of the board: slides, market, ceremony, replay, questions. The leader steps through it.

Each step is a `BoardSet` entry, so every board follows.
"""

from typing import Literal, get_args

from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.result import declare
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.events import BoardSet
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import Side, quote
from tenochtitlan_desk.rules.phases import Phase, phase_at
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.rules.skipped_time import played_length
from tenochtitlan_desk.wording.roll_call import announcements

Slide = Literal["flood", "running", "trading", "trying", "building", "roofs", "signals", "today", "goal"]
SLIDES: tuple[Slide, ...] = tuple(slide for slide in get_args(Slide) if slide != "today")
Act = Literal["slides", "market", "counting", "podium", "replay", "trading", "question"]
REPLAY_MS = 60_000
_ALL = len(COLOURS)


def slides_of(state: GameState) -> tuple[Slide, ...]:
    """With one more if the roll call has left something to announce."""
    printed = state.game.printed
    return get_args(Slide) if printed and announcements(printed, state.rules) else SLIDES


def act_of(desk: Desk) -> Act:
    board = desk.game.board
    if board.revealed is not None:
        return (
            "podium" if board.story is None or board.revealed < _ALL else _story_acts(desk.game, board.story)
        )
    if board.slide is not None and not desk.game.has_begun:
        return "slides"
    return "counting" if desk.phase == Phase.ENDED else "market"


def shows_scores(desk: Desk) -> bool:
    """From the end signal on, or from the first final count, points would give the result away."""
    state = desk.game
    return state.board.show_scores and desk.phase != Phase.ENDED and not any(map(state.city_counts, COLOURS))


def message_holds(desk: Desk, sent: Entry) -> bool:
    """A message on the board ends with its stage: the wait, the game, the count, the podium, or what follows."""
    state = desk.game
    stages = [(one.entry.lamport, _stage_of(one.event)) for one in state.records(BoardSet)]
    then = next((stage for lamport, stage in reversed(stages) if lamport < sent.lamport), "game")
    if any(stage != then for lamport, stage in stages if lamport > sent.lamport):
        return False
    phases = phase_at(state.rules, sent.game_ms), desk.phase
    return then != "game" or len({(phase > Phase.BEFORE, phase == Phase.ENDED) for phase in phases}) == 1


def _stage_of(board: BoardSet) -> Literal["game", "podium", "afterwards"]:
    return "game" if board.revealed is None else "podium" if board.story is None else "afterwards"


def change(desk: Desk, **changes: object) -> None:
    desk.write(replace(desk.game.board, **changes))


def shown_count(state: GameState, revealed: int) -> int:
    """Districts that share a rank are revealed together, and so are the last two: the second gives the first away."""
    ranks = sorted(standing.rank for standing in state.standings.values())
    shown = sum(rank >= ranks[-revealed] for rank in ranks) if revealed else 0
    return _ALL if shown >= _ALL - 1 else shown


def ceremony_is_next(desk: Desk) -> bool:
    """After the end signal or, in a game without the clock, after the first final count.

    Before the start a count may be a helper's try, so a game that nobody started needs all four.
    """
    act, counts = act_of(desk), map(desk.game.city_counts, COLOURS)
    counted = any(counts) if desk.game.has_begun else all(counts)
    return act == "counting" or (act == "market" and desk.phase == Phase.BEFORE and counted)


def is_last_step(desk: Desk) -> bool:
    step = desk.game.board.story
    return step is not None and act_of(desk) != "podium" and step >= _last_step(desk.game)


def forward(desk: Desk) -> None:
    """While the game runs there is no next step, so a clicker in a pocket changes nothing."""
    state, board = desk.game, desk.game.board
    match act_of(desk):
        case _ if ceremony_is_next(desk):
            begin_ceremony(desk)
        case "market" if not state.has_begun:
            change(desk, slide=0, trial=None)
        case "slides":
            slide = (board.slide or 0) + 1
            change(desk, slide=slide if slide < len(slides_of(state)) else None, trial=None)
        case "market":
            pass
        case "podium" if (shown := shown_count(state, board.revealed or 0)) < _ALL:
            change(desk, revealed=shown_count(state, shown + 1), story=None)
        case _:
            step = 0 if board.story is None else board.story + 1
            _tell(desk, step if step <= _last_step(state) else None)


def backward(desk: Desk) -> None:
    state, board = desk.game, desk.game.board
    match act_of(desk):
        case "slides":
            change(desk, slide=board.slide - 1 if board.slide else None, trial=None)
        case "podium":
            shown = shown_count(state, board.revealed or 0)
            fewer = (n for n in range(shown) if shown_count(state, n) < shown)
            change(desk, revealed=max(fewer, default=None), story=None)
        case "replay" | "trading" | "question":
            _tell(desk, board.story - 1 if board.story else None)


def begin_ceremony(desk: Desk) -> None:
    """It declares the result. One that was declared before stays, even if other counts have arrived since."""
    if not desk.game.result.declared:
        declare(desk)
    desk.write(BoardSet(revealed=0, still=desk.game.board.still))


def try_trade(desk: Desk, side: Side, stones: int) -> None:
    """On the slide only: nothing is booked."""
    rules, trial = desk.game.rules, desk.game.board.trial
    offer = quote(rules, side, trial[1] if trial else rules.start_stock, stones)
    change(desk, trial=(offer.stock_before, offer.stock_after))


def seek(desk: Desk, at_ms: int, *, playing: bool) -> None:
    change(desk, replay_ms=min(max(at_ms, 0), played_length(desk.game)), playing=playing)


def replay_position(state: GameState, since_ms: int) -> int:
    """The game time that the replay shows, `since_ms` after the board was set."""
    board, length = state.board, played_length(state)
    return min(board.replay_ms + (max(since_ms, 0) * length // REPLAY_MS if board.playing else 0), length)


def question_of(state: GameState) -> story.Moment:
    """While the act is a question. One that a late entry has taken away gives way to the last."""
    asked = story.questions(state)
    return asked[min((state.board.story or 0) - 1 - bool(story.trading(state)), len(asked) - 1)]


def _tell(desk: Desk, step: int | None) -> None:
    change(desk, revealed=_ALL, story=step, replay_ms=0, playing=step == 0)


def _last_step(state: GameState) -> int:
    """A game of which nothing is recorded has no story."""
    return bool(story.trading(state)) + len(asked) if (asked := story.questions(state)) else -1


def _story_acts(state: GameState, step: int) -> Act:
    if step == 0:
        return "replay"
    if step == 1 and story.trading(state):
        return "trading"
    return "question" if story.questions(state) else "podium"


Stage = Literal["before", "explaining", "playing", "counting", "after"]


def stage_of(desk: Desk) -> Stage:
    """It follows from the journal alone, so a restart and a new master find the same."""
    state, revealed = desk.game, desk.game.board.revealed
    if revealed is not None:
        return "after" if shown_count(state, revealed) == len(COLOURS) else "counting"
    if ceremony_is_next(desk):
        return "counting"
    if act_of(desk) == "slides":
        return "explaining"
    return "playing" if state.has_begun else "before"
