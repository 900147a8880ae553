"""Where each assumption comes from: the leader, a played game, or our guess. They count in that order."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.simulation.assumptions import Assumptions, assumption_word, checked_assumptions
from tenochtitlan_desk.simulation.learning.learner import applied, learn
from tenochtitlan_desk.simulation.learning.readings import Reading
from tenochtitlan_desk.simulation.learning.trace import trace_of_journal
from tenochtitlan_desk.simulation.slices import Work
from tenochtitlan_desk.wording import language, lookup, tr

Source = Literal["given", "measured", "guess"]


class Origin(Struct, frozen=True, kw_only=True):
    """Of one assumption. The field names are JSON keys."""

    value: float | str
    source: Source
    assumed: float | str
    """What would count without the played game."""
    measured: float | str | None
    samples: int


@dataclass(frozen=True)
class Basis:
    given: dict[str, str] = field(default_factory=dict)
    """As `--assume` spells them."""
    measured: dict[str, Reading] = field(default_factory=dict)

    def __post_init__(self) -> None:
        checked_assumptions(self.given)

    @cached_property
    def assumptions(self) -> Assumptions:
        return checked_assumptions(self.given, applied(Assumptions(), self.measured))

    def source(self, key: str) -> Source:
        return "given" if key in self.given else "measured" if key in self.measured else "guess"

    def with_lap(self, seconds: float) -> "Basis":
        """A lap that is assumed anyway stays a guess, or a measurement."""
        if abs(seconds - self.assumptions.lap_seconds) < 0.5:
            return self
        return Basis(self.given | {"lap_seconds": f"{seconds:g}"}, self.measured)

    def measure(self, game: GameState) -> Work[dict[str, Reading]]:
        return learn(trace_of_journal(game), checked_assumptions(self.given))

    def origins(self) -> dict[str, Origin]:
        assumed = checked_assumptions(self.given)
        return {
            key: Origin(
                value=_value(self.assumptions, key),
                source=self.source(key),
                assumed=_value(assumed, key),
                measured=self.measured[key].value if key in self.measured else None,
                samples=self.measured[key].samples if key in self.measured else 0,
            )
            for key in Assumptions.__struct_fields__
        }


class Line(Struct, frozen=True, kw_only=True):
    """An origin in words, the same on the screen and on the command line."""

    key: str
    name: str
    assumed: str
    measured: str
    source: Source
    counts: str


def lines(basis: Basis) -> list[Line]:
    """Those that were measured come first."""
    return [
        Line(
            key=key,
            name=lookup(f"assumption.{key}"),
            assumed=value_text(origin.assumed),
            measured="–"
            if origin.measured is None
            else tr("{value} (from {n})", value=value_text(origin.measured), n=origin.samples),
            source=origin.source,
            counts=source_name(origin.source),
        )
        for key, origin in sorted(basis.origins().items(), key=lambda item: item[1].measured is None)
    ]


def caveat(basis: Basis) -> str:
    """How far the simulated figures rest on guesses."""
    sources = Counter(map(basis.source, Assumptions.__struct_fields__))
    if sources["guess"] == sources.total():
        return tr("All times and habits of the children are guesses, and so is every simulated figure.")
    return tr(
        "Times and habits of the children: {measured} measured, {given} entered, {guessed} guessed.",
        measured=sources["measured"],
        given=sources["given"],
        guessed=sources["guess"],
    )


def source_name(source: Source) -> str:
    return lookup(f"source.{source}")


def value_text(value: float | str) -> str:
    """A number, or habits as `--assume` spells them."""
    if not isinstance(value, str):
        return f"{value:g}".replace(".", "," if language() == "de" else ".")
    habits = (word.partition(":") for word in value.split(","))
    return ", ".join(lookup(f"habit.{name}").format(minute=minute) for name, _, minute in habits)


def _value(assumptions: Assumptions, key: str) -> float | str:
    value: float | str = assumption_word(assumptions, key) if key == "players" else getattr(assumptions, key)
    return value
