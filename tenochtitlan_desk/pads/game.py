"""What a table game must state to get a pad, and the scoring and checks that follow from it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, cast

from msgspec import Struct

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

MOST_PLAYERS = 5
LARGEST_COUNT = 9_999

Counts = Counter[str]
"""One player's counts by key; a missing key is 0."""

Kind = Literal["number", "signed", "flag"]


class Item(Struct, frozen=True):
    """A row that is entered. Without `worth` it scores only through a `Formula`."""

    key: str
    worth: Callable[[int], int] | None = None
    kind: Kind = "number"
    logged: bool = False
    """Whether a running log adds it up, so that the sheet only shows it."""

    @property
    def allowed(self) -> range:
        most = 1 if self.kind == "flag" else LARGEST_COUNT
        return range(-most if self.kind == "signed" else 0, most + 1)


class Formula(Struct, frozen=True):
    """A row that is computed from several counts."""

    key: str
    worth: Callable[[Counts], int]


class Limit(Struct, frozen=True):
    """At most `most` for each player, or if `shared` for all together. By default it limits the count `key`."""

    key: str
    most: int
    shared: bool = False
    used: Callable[[Counts], int] | None = None

    def excess(self, table: Sequence[Counts]) -> int:
        uses = [self.used(counts) if self.used else counts[self.key] for counts in table]
        return sum(max(use - self.most, 0) for use in ([sum(uses)] if self.shared else uses))


def each(points: int) -> Callable[[int], int]:
    return lambda count: count * points


def per_full(units: int, points: int) -> Callable[[int], int]:
    return lambda count: count // units * points


class TableGame(Struct, frozen=True):
    key: str
    rows: tuple[Item | Formula, ...]
    limits: tuple[Limit, ...] = ()
    players: range = range(1, MOST_PLAYERS + 1)
    loses: str = ""
    """The key of a flag whose holder ranks last whatever the points."""
    end_rows: tuple[str, ...] = ()
    """The rows that score nothing once that flag has broken the game off."""

    @property
    def counts(self) -> dict[str, Item]:
        return {row.key: row for row in self.rows if isinstance(row, Item)}

    @property
    def logged(self) -> bool:
        return any(count.logged for count in self.counts.values())

    def lines(self, counts: Counts) -> dict[str, int]:
        """The points of each row that scores. They add up to the total."""
        if counts[self.loses]:
            counts = Counter({key: count for key, count in counts.items() if key not in self.end_rows})
        return {
            row.key: row.worth(counts) if isinstance(row, Formula) else row.worth(counts[row.key])
            for row in self.rows
            if row.worth
        }

    def total(self, counts: Counts) -> int:
        return sum(self.lines(counts).values())

    def ranks(self, table: Sequence[Counts]) -> list[int]:
        """Tied players share the better rank."""
        merits = [(-counts[self.loses], self.total(counts)) for counts in table]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def check_count(self, key: str, value: int) -> None:
        if key not in self.counts:
            raise Refusal("pad_key_unknown", key=key, known=", ".join(self.counts))
        allowed = self.counts[key].allowed
        if value not in allowed:
            raise Refusal("pad_count_out_of_range", key=key, value=value, least=allowed[0], most=allowed[-1])

    def objection(self, table: Sequence[Counts], before: Sequence[Counts] = ()) -> Refusal | None:
        """The first limit that `table` breaks further than `before` did, so that a broken table can be mended."""
        for limit in self.limits:
            if limit.excess(table) > limit.excess(before):
                return Refusal(cast("Code", f"pad.{self.key}.{limit.key}"), most=limit.most)
        return None
