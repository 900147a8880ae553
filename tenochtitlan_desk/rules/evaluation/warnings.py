"""What the leader must act on during the game: a till that runs dry, and a signal that is due."""

from msgspec import Struct

from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.fold.till import Till, tills
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase, phase_at, signal_times
from tenochtitlan_desk.rules.settings import Rules

WARNING_MS = MINUTE_MS


class DueSignal(Struct, frozen=True):
    phase: Phase
    in_ms: int


def low_tills(state: GameState) -> list[Till]:
    """The boxes that are low or below zero, the emptiest first."""
    return sorted((till for till in tills(state) if till.is_low), key=lambda till: till.cash)


def due_signal(rules: Rules, elapsed_ms: int) -> DueSignal | None:
    """The next signal, during the minute before it. Of two that fall together, the one that stops more."""
    times = signal_times(rules)
    at_ms = min((at_ms for at_ms in times if elapsed_ms < at_ms <= elapsed_ms + WARNING_MS), default=None)
    return None if at_ms is None else DueSignal(phase_at(rules, at_ms), at_ms - elapsed_ms)
