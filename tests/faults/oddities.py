"""Entries that pass every check of a file or a link, but that no sound device writes."""

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import HIGHEST_COUNTER, LARGEST_NUMBER
from tests.support.odd_entries import odd_entry

COUNTERS = (1, 2**32, 1_000, HIGHEST_COUNTER // 2, HIGHEST_COUNTER + 1, LARGEST_NUMBER)
TIMES = (-LARGEST_NUMBER, 0, 3_600_000, 1_800_000_000_000, 2**42, LARGEST_NUMBER)


def with_odd_envelope(chance, game, event):
    name = f"{chance.getrandbits(32):x}"
    return odd_entry(
        game,
        event,
        stream=chance.choice((name, name.ljust(64, "\0"), f"{name}:1")),
        seq=chance.choice((1, 2, LARGEST_NUMBER)),
        lamport=chance.choice(COUNTERS),
        device=chance.choice(("odd", name)),
        wall_ms=chance.choice(TIMES),
        game_ms=chance.choice((None, *TIMES)),
    )


def harmless_event(chance, colour, shift):
    """One that moves no stone and no gold."""
    return chance.choice(
        (
            ev.FindingNoted("nothing"),
            ev.BoardSet(show_scores=True),
            ev.ClockSet("adjust", running=False, elapsed_ms=LARGEST_NUMBER),
            ev.TradeVoided(colour, shift, "nothing", after_sheet=chance.choice((-1, 1)) * 10**30),
            ev.CountRequested(colour),
        )
    )


def stray_sale(chance, colour):
    """One stone for 7 gold, in a shift that nobody opened."""
    shift = f"{chance.getrandbits(32):x}".ljust(chance.choice((8, 40_000)), "x")
    return ev.TradeBooked(colour, shift, "sell", 1, 7, 0, (), after_sheet=chance.choice((0, 10**30)))
