"""The real stand screen on a journal in memory, with made-up customers in front of it. It ends when play begins."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.posts import exchange_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.stand.situation import Pending
from tenochtitlan_desk.screens.stand.stand import StandPage
from tenochtitlan_desk.screens.stand.stand_view import StandView
from tenochtitlan_desk.simulation.customers import Wish
from tenochtitlan_desk.simulation.drill import DRILL_SECONDS, Drill, Mistake
from tenochtitlan_desk.simulation.figures import decimal_text
from tenochtitlan_desk.wording import clock_text, side_name, stones_text, tr, trn

Naming = Callable[[Colour], str]
"""A gutter's name, or nothing at a stand of one gutter."""


def _stones(wish: Wish, name: Naming) -> str:
    return f"{stones_text(wish.stones)} {name(wish.colour)}".rstrip()


def speech(drill: Drill, name: Naming) -> str:
    match drill.stage:
        case "protests":
            return tr("Hey, that is not what I wanted! Undo it.")
        case "regrets":
            return tr("Wait, I have changed my mind. Undo that, please.")
    wish = _wish_text(drill.customer.wish, name)
    if drill.stage == "asks_anew":
        return tr("Now then: {wish}", wish=wish)
    return tr("Customer {n}: {wish}", n=len(drill.seconds) + 1, wish=wish)


def _wish_text(wish: Wish, name: Naming) -> str:
    stones = _stones(wish, name)
    if wish.gold is not None:
        return tr(
            "I want to buy {stones}, but I have only {gold} gold. As many as I can get!",
            stones=stones,
            gold=wish.gold,
        )
    if wish.side == "buy":
        return tr("I want to buy {stones}.", stones=stones)
    return tr("I want to sell {stones}.", stones=stones)


def mistake_text(mistake: Mistake, name: Naming) -> str:
    def trade(wish: Wish) -> str:
        return f"{side_name(wish.side)}, {_stones(wish, name)}"

    wanted, booked = mistake.wanted, mistake.booked
    if booked is None:
        return tr("You undid a trade that was right.")
    if wanted is None:
        return tr("You booked “{booked}” when a trade had to be undone first.", booked=trade(booked))
    text = tr("You booked “{booked}” instead of “{wanted}”.", booked=trade(booked), wanted=trade(wanted))
    return text if wanted.gold is None else f"{text} {tr('The child had {gold} gold.', gold=wanted.gold)}"


def verdict(drill: Drill) -> str:
    if (typical := drill.typical_seconds) is None:
        return ""
    return tr(
        "You usually took {typical} s a customer, and {slowest} s for the slowest.",
        typical=decimal_text(typical),
        slowest=decimal_text(max(drill.seconds)),
    )


class _Coach(Struct, frozen=True):
    step: Literal["intro", "running", "done"]
    speech: str = ""
    tone: Literal["plain", "warning", "danger"] = "plain"
    time_left: str = ""
    score: str = ""
    verdict: str = ""
    mistakes: list[str] = []


class _View(StandView, frozen=True):
    coach: _Coach


class PracticePage(StandPage):
    needs_game = False
    live = True

    def __init__(self, shell: Shell) -> None:
        real = shell.app.desk
        self._rules = real.state.rules if real.state else Rules()
        super().__init__(shell)
        self.desk = Desk.in_memory(real.world)
        self.drill: Drill | None = None
        self._began_ms = 0
        self._ended = False
        self._fill_gutters()
        self._waits_for_play = not self._play_runs
        self.desk.listeners.append(self._judge)
        real.listeners.append(self._leave_when_play_begins)
        self.app.sync.say_practising(True)

    def _fill_gutters(self) -> None:
        games.create_game(self.desk, self._rules, practice=True)
        for colour in self.colours:
            trading.open_shift(self.desk, colour, self._rules.start_stock)
        self.pending = Pending()

    def _gutters(self) -> tuple[Colour, ...]:
        """Those of the helper's own post, or else of one of the plan."""
        profile = self.app.profile
        own = profile.colours if profile.role == "stand" else ()
        return own or exchange_of(self._rules, profile.colour).gutters

    def serving(self) -> bool:
        """Nothing real waits for a made-up child."""
        return False

    def last_instruction(self) -> str:
        return ""

    @property
    def _stocks(self) -> dict[Colour, int]:
        return {colour: self.desk.game.stocks[colour] for colour in self.colours}

    @property
    def _seconds(self) -> float:
        return (self.desk.world.steady_ms() - self._began_ms) / 1000

    @property
    def _over(self) -> bool:
        return self._ended or self._seconds >= DRILL_SECONDS

    @property
    def _play_runs(self) -> bool:
        """Then a real child's trade could end up here, and be lost. No child comes to a tablet without a post."""
        real = self.app.desk
        if real.state is None or not real.state.has_begun or self.app.profile.role is None:
            return False
        reading = real.clock.reading()
        return reading.running and real.phase < Phase.ENDED if reading else real.state.board.revealed is None

    def _leave_when_play_begins(self, _: Sequence[Entry]) -> None:
        if self._waits_for_play and self._play_runs:
            self.shell.go_home()
            self.shell.tell(tr("Practice is over: the game is on. Every booking counts now."))

    def view(self) -> _View:
        return _View(**asdict(super().view()), coach=self._coach())

    def _coach(self) -> _Coach:
        if (drill := self.drill) is None:
            colour_first = tr("You have several gutters, so tap the colour first.") if self.now.shared else ""
            return _Coach("intro", verdict=colour_first)
        mistakes = trn("{n} mistake", "{n} mistakes", len(drill.mistakes))
        if self._over:
            served = trn("{n} customer", "{n} customers", len(drill.seconds))
            listed = [mistake_text(mistake, self.now.name) for mistake in drill.mistakes]
            return _Coach("done", score=f"{served} · {mistakes}", verdict=verdict(drill), mistakes=listed)
        last = [tr("last {seconds} s", seconds=decimal_text(seconds)) for seconds in drill.seconds[-1:]]
        return _Coach(
            step="running",
            speech=speech(drill, self.now.name),
            tone="danger"
            if drill.stage == "protests"
            else "warning"
            if drill.stage == "regrets"
            else "plain",
            time_left=clock_text(round((DRILL_SECONDS - self._seconds) * 1000)),
            score="\n".join([mistakes, *last]),
        )

    def _judge(self, entries: Sequence[Entry]) -> None:
        if self.drill is None or self._over:
            return
        stocks, now = self._stocks, self._seconds
        for event in map(event_of, entries):
            match event:
                case ev.TradeBooked():
                    trade = Wish(event.colour, event.side, event.stones)
                    self.drill.booked(trade, event.stock_before, stocks, now)
                case ev.TradeVoided():
                    self.drill.undone(stocks, now)
                case ev.ShiftOpened():
                    self.drill.recounted(stocks, now)

    @action
    def begin(self) -> None:
        if self._play_runs and not self.app.desk.game.game.practice:
            raise Refusal("real_game_runs")
        self.drill, self._waits_for_play = None, not self._play_runs
        self._fill_gutters()
        self._began_ms, self._ended = self.desk.world.steady_ms(), False
        self.drill = Drill(self._rules, self._stocks, seed=self.desk.world.wall_ms())

    @action
    def finish(self) -> None:
        self._ended = True

    @action
    def leave(self) -> None:
        self.shell.back()

    def close(self) -> None:
        self.app.desk.listeners.remove(self._leave_when_play_begins)
        self.app.sync.say_practising(False)
        self.desk.close()
