"""The bodies of the yard game's entries. An entry's kind is the name of its class, so no class is renamed.

A field named `sheet` holds the id of the `SheetImported` entry that the event came with. A field named `late`
marks what was recorded on purpose after the signal that forbids it. One named `same_tap` marks a step that was
booked together with the one before it, so that undo takes both back.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.entry import LARGEST_NUMBER
from tenochtitlan_desk.rules.ladder import Lines, Side
from tenochtitlan_desk.rules.settings import MOST_GOLD, MOST_STOCK, MOST_STONES, Colour, Rules

VERSION = 1
MOST_BUILDINGS = 999
MOST_REPLACED = 25
"""So many ids fit into `replaces` beside any count, however they are spelt."""

_Stock = Annotated[int, Meta(ge=0, le=MOST_STOCK)]
_Gold = Annotated[int, Meta(ge=0, le=MOST_GOLD)]
_Step = Annotated[int, Meta(ge=0, le=100)]
_Lot = Annotated[int, Meta(ge=0, le=MOST_STONES)]
_Millis = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class GameCreated(Event, frozen=True):
    """Release 3 changed a plan by creating another game, whose `replaces` names the unplayed one."""

    name: str
    practice: bool
    rules: Rules
    replaces: str = ""


class PlanChanged(Event, frozen=True):
    """The game's name and rules from here on. A roll call also gives the rules that are `printed` on the kit."""

    name: str
    rules: Rules
    printed: Rules | None = None


class GameJoined(Event, frozen=True):
    """Written into the game that takes `game` in."""

    game: str


class MasterTaken(Event, frozen=True):
    """The device in the envelope is the master from here on."""


class ShiftOpened(Event, frozen=True):
    """A count of a gutter. The entry's id is the id of the shift; `fold.holding` has the rule.

    `seen` has, by other device, the counter of its latest word on this gutter that the author knew. Counts of release 3
    and before do not say. `computed` marks a stock that a phone of release 3 worked out, and nobody counted.
    """

    colour: Colour
    stock: _Stock
    replaces: tuple[str, ...] = ()
    computed: bool = False
    seen: dict[str, int] | None = None


class ShiftEvent(Event, frozen=True):
    colour: Colour
    shift: str


class TradeBooked(ShiftEvent, frozen=True):
    """`after_sheet` is the Lamport counter of the latest sheet that the author knew in this shift."""

    side: Side
    stones: Annotated[int, Meta(ge=1, le=MOST_STONES)]
    gold: _Gold
    stock_before: int
    lines: Lines
    previous: str = ""
    district: Colour | None = None
    late: bool = False
    note: str = ""
    sheet: str = ""
    after_sheet: int = 0


class TradeVoided(ShiftEvent, frozen=True):
    trade: str
    after_sheet: int = 0


class StockCounted(ShiftEvent, frozen=True):
    """A count row of a sheet. A recount on a device opens a shift instead."""

    stock: _Stock
    sheet: str
    after_sheet: int
    note: str = ""


class CountRequested(Event, frozen=True):
    """Asks `device`, or with none named whoever serves the gutter, for a recount."""

    colour: Colour
    device: str = ""
    left: bool = False
    """The author has left the gutter for another post, and its gold with it."""


class TillToppedUp(Event, frozen=True):
    colour: Colour
    gold: _Gold


class TillCounted(Event, frozen=True):
    """`others` are the gutters whose gold lay in the same box."""

    colour: Colour
    gold: _Gold
    others: tuple[Colour, ...] = ()

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(dict.fromkeys((self.colour, *self.others)))


class GutterCounted(Event, frozen=True):
    """The closing count. It is compared with the stock and does not change it."""

    colour: Colour
    stock: _Stock


class LevelCalled(Event, frozen=True):
    """A stand on paper has called out its stock. The board shows it until a trade or a count follows."""

    colour: Colour
    stock: _Stock


class SheetImported(Event, frozen=True):
    """`exported_from` names the games whose export the sheet is."""

    hash: str
    name: str
    rows: int
    exported_from: tuple[str, ...] = ()


class ListTypedIn(Event, frozen=True):
    """The leader has entered the lines of a phone's list that have a number above `after`, and up to `up_to`.

    With a `sheet` those are the trades of one gutter. Without, the leader is done with all of these lines.
    """

    device: str
    after: int
    up_to: int
    colour: Colour | None = None
    sheet: str = ""


class SheetWithdrawn(Event, frozen=True):
    hash: str


class SheetRestored(Event, frozen=True):
    hash: str


class PlayBegun(Event, frozen=True):
    """The leader has started play without the clock. For `plan`, see `fold.game_index`."""

    plan: str | None = None


class ClockSet(Event, frozen=True):
    """The clock showed `elapsed_ms` at the entry's wall time. `by_hand` marks a device other than the master.

    For `plan`, see `fold.game_index`.
    """

    action: Literal["start", "pause", "resume", "adjust"]
    running: bool
    elapsed_ms: _Millis
    by_hand: bool = False
    plan: str | None = None


class SlipIssued(Event, frozen=True):
    district: Colour
    late: bool = False


class RowPaid(Event, frozen=True):
    district: Colour
    late: bool = False
    same_tap: bool = False


class BuildingFounded(Event, frozen=True):
    """Begins the first floor. The entry's id is the id of the building.

    If the building was given to this district, `given` has the district that had it, and how many steps came along.
    """

    district: Colour
    colours: tuple[Colour, ...]
    late: bool = False
    given: tuple[Colour, _Step] | None = None


class FloorBegun(Event, frozen=True):
    building: str
    late: bool = False
    same_tap: bool = False


class FloorFinished(Event, frozen=True):
    building: str
    late: bool = False
    same_tap: bool = False


class RoofSet(Event, frozen=True):
    building: str
    gold: _Gold
    late: bool = False
    same_tap: bool = False


class StepUndone(Event, frozen=True):
    """Takes back a slip, a row, a step on the building site, a top-up or a final count."""

    entry: str


class CityCounted(Event, frozen=True):
    """A district's final count. `replaces` names those that it corrects or overrules."""

    district: Colour
    buildings: Annotated[tuple[Building, ...], Meta(max_length=MOST_BUILDINGS)]
    replaces: tuple[str, ...] = ()
    sheet: str = ""


class TieBroken(Event, frozen=True):
    """Holds only while the scores are those it was decided on. An empty order shares ties again."""

    order: tuple[Colour, ...]
    scores: dict[Colour, int]


class SiteSetAside(Event, frozen=True):
    """The building site's record is incomplete. It no longer scores, and no count is compared with it."""


class ResultDeclared(Event, frozen=True):
    """Each district's city, as sorts of building with their number, and who comes first among equals."""

    cities: dict[Colour, tuple[tuple[Building, Annotated[int, Meta(ge=1, le=MOST_BUILDINGS)]], ...]]
    tie_break: tuple[Colour, ...] = ()


class BoardSet(Event, frozen=True):
    """`revealed` counts the districts shown in the ceremony, from last place up; None outside it.

    `trial` is the stock before and after the trade that was tried on a slide. `story` is the step after the
    ceremony: 0 for the replay, which stood at `replay_ms` when this entry was written.
    `still` switches motion off.
    """

    show_scores: bool = False
    revealed: Annotated[int, Meta(ge=0, le=4)] | None = None
    slide: _Step | None = None
    trial: tuple[_Lot, _Lot] | None = None
    story: _Step | None = None
    replay_ms: _Millis = 0
    playing: bool = False
    show_costs: bool = False
    hide_cities: bool = False
    still: bool = False


class FindingNoted(Event, frozen=True):
    key: str


KINDS: tuple[type[Event], ...] = tuple(
    kind
    for kind in list(globals().values())
    if isinstance(kind, type) and issubclass(kind, Event) and kind not in (Event, ShiftEvent)
)


class GameLeft(Struct, frozen=True):
    """In the journal of strays: how far the master held each stream of `game` when it left it.

    Several notes on one game add up, each stream to its highest head.
    """

    game: str
    heads: dict[str, int]


class EntriesStrayed(Struct, frozen=True):
    """In the journal of strays: these sequences came after the master had left, even if no `GameLeft` says so."""

    game: str
    stream: str
    first: int
    last: int


class StraysSettled(Struct, frozen=True):
    """In the journal of strays: the leader has decided about the stream up to `last`."""

    game: str
    stream: str
    last: int


StrayNote = GameLeft | EntriesStrayed | StraysSettled
