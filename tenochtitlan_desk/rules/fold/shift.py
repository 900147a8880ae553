"""One stretch of a gutter's history, from a count to the next.

What must stay true: the totals depend on the set of records alone. Records that arrive in order extend it;
one that arrives late makes this shift, and no other, start its totals again when next asked.
"""

from tenochtitlan_desk.rules.entry import Order, Record, by_order, order_of
from tenochtitlan_desk.rules.events import ShiftOpened, StockCounted, TradeBooked, TradeVoided
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.settings import Colour

Trade = Record[TradeBooked]
Step = Record[TradeBooked | TradeVoided | StockCounted]

MOVED_SHIFT = "moved"
"""Has the trades that were taken over from another game. They count in the till, and the stock has seen them go."""


def first_shift_id(colour: Colour) -> str:
    """The shift that a sheet continues where nobody opened one. It begins at the starting stock."""
    return f"start:{colour}"


def _place(step: Step) -> tuple[int, int, str, int]:
    # A sheet continues what the tablet did before it died, however late those trades turn up.
    entry = step.entry
    return step.event.after_sheet, entry.lamport, entry.stream, entry.seq


class Totals:
    def __init__(self, stock: int, latest: Order) -> None:
        self.stock = stock
        self.latest = latest
        """The order of the opening or of the latest trade or count."""
        self.till = 0
        self.after_sheet = 0
        self.previous = ""
        """The id of the latest tapped trade."""
        self.trades: dict[str, Trade] = {}
        """By id, in order, void ones included."""
        self.voided: set[str] = set()
        self.forked = False
        """Two trades name one predecessor: two devices served this shift."""
        self.typed = False
        """Whether a row of a sheet is among the steps."""
        self.last_moves: dict[str, Step] = {}
        """By device, its latest step at which stones changed hands."""
        self.surprises: list[tuple[Step, int]] = []
        """Counts and trades that did not find the stock beside them, which the journal expected."""
        self.steps: list[Step] = []
        self.stocks: list[int] = []
        """The stock after each of `steps`."""
        self._predecessors: set[str] = set()
        self._counted_over: set[str] = set()
        self._voided_early: set[str] = set()

    def take(self, step: Step) -> None:
        event = step.event
        self.after_sheet = event.after_sheet
        if isinstance(event, TradeVoided):
            self._void(event.trade)
            # Whoever voids another's trade is not at its gutter, and only corrects the till.
            trade = self.trades.get(event.trade)
            if trade and trade.entry.device == step.entry.device:
                self._note_move(step)
        else:
            self.latest = max(self.latest, order_of(step.entry))
            self.typed |= bool(event.sheet)
            self._note_move(step)
            if isinstance(event, TradeBooked):
                self._trade(step, event)
            else:
                self._count(step, event)
        self.steps.append(step)
        self.stocks.append(self.stock)

    def _note_move(self, step: Step) -> None:
        last = self.last_moves.get(step.entry.device)
        if last is None or last.entry.lamport < step.entry.lamport:
            self.last_moves[step.entry.device] = step

    def _trade(self, step: Step, trade: TradeBooked) -> None:
        trade_id = step.entry.id
        self.trades[trade_id] = step  # type: ignore[assignment]
        if not trade.sheet:
            if trade.stock_before != self.stock:
                self.surprises.append((step, self.stock))
            if trade.previous in self._predecessors:
                self.forked = True
            self._predecessors.add(trade.previous)
            self.previous = trade_id
        sign = 1 if trade.side == "buy" else -1
        self.stock -= sign * trade.stones
        self.till += sign * trade.gold
        if trade_id in self._voided_early:
            self._void(trade_id)

    def _void(self, trade_id: str) -> None:
        if trade_id not in self.trades:  # Its author had seen the trade, whatever the counters say.
            self._voided_early.add(trade_id)
            return
        if trade_id in self.voided:
            return
        self.voided.add(trade_id)
        trade = self.trades[trade_id].event
        sign = 1 if trade.side == "buy" else -1
        self.till -= sign * trade.gold
        if trade_id not in self._counted_over:
            self.stock += sign * trade.stones

    def _count(self, step: Step, count: StockCounted) -> None:
        if count.stock != self.stock:
            self.surprises.append((step, self.stock))
        self.stock = count.stock
        for trade_id in reversed(self.trades):
            if trade_id in self._counted_over:
                break
            self._counted_over.add(trade_id)

    def moves_stock(self, trade_id: str) -> bool:
        """Whether voiding the trade would change the stock: not once a count has followed it."""
        return trade_id not in self._counted_over


class Shift:
    def __init__(self, shift_id: str, start_stock: int, sheets: Sheets) -> None:
        self.id = shift_id
        self.opening: Record[ShiftOpened] | None = None
        """None for a sheet's first shift, and while the opening has not arrived."""
        self.counted = start_stock
        self._sheets = sheets
        self.steps: list[Step] = []
        """All that name this shift, also the rows of sheets that do not count."""
        self._totals: Totals | None = None
        self._taken = 0

    @property
    def device(self) -> str:
        """The one that counted. Empty without a count."""
        return self.opening.entry.device if self.opening else ""

    def has_missed(self, record: Record[object]) -> bool:
        """Whether the count was made without knowing of this entry.

        One of release 3 or before does not say, and is taken to know all that came before the shift's latest trade.
        """
        entry, opening = record.entry, self.opening
        if opening is None or opening.event.seen is None:
            return by_order(record) > self.totals.latest
        if entry.device != opening.entry.device:
            return entry.lamport > opening.event.seen.get(entry.device, 0)
        # Its author's own void of a trade that this count has covered is for the till alone.
        return entry.lamport > opening.entry.lamport and not isinstance(record.event, TradeVoided)

    def open(self, opening: Record[ShiftOpened]) -> None:
        # Joined games can each hold an entry with this id.
        if self.opening is None or opening.entry.game < self.opening.entry.game:
            self.opening, self.counted = opening, opening.event.stock
        self.forget()

    def add(self, step: Step) -> None:
        if self._totals is not None and self.steps and _place(step) < _place(self.steps[-1]):
            self.forget()
        self.steps.append(step)

    def forget(self) -> None:
        self._totals = None

    @property
    def totals(self) -> Totals:
        if self._totals is None:
            self.steps.sort(key=_place)
            self._totals = Totals(self.counted, order_of(self.opening.entry) if self.opening else (0, "", 0))
            self._taken = 0
        if self._taken < len(self.steps):
            take, counts = self._totals.take, self._sheets.counts_row
            for step in self.steps[self._taken :]:
                event = step.event
                if isinstance(event, TradeVoided) or not event.sheet or counts(event.sheet, step.id):
                    take(step)
                else:  # What is booked now follows this sheet, should it be restored.
                    self._totals.after_sheet = event.after_sheet
            self._taken = len(self.steps)
        return self._totals

    def left_for(self, count: Record[ShiftOpened]) -> int:
        """What the next count should have found. A later void is for the till alone, unless this shift's own device
        made it out of reach."""
        totals, stock = self.totals, self.totals.stock
        for place, step in enumerate(totals.steps if totals.voided else ()):
            at_the_gutter = step.entry.device == self.device != count.entry.device
            if isinstance(step.event, TradeVoided) and by_order(step) > by_order(count) and not at_the_gutter:
                stock -= totals.stocks[place] - (totals.stocks[place - 1] if place else self.counted)
        return max(stock, 0)

    @property
    def stock(self) -> int:
        """Never below zero, although voids and sheets can drive the totals there."""
        return max(self.totals.stock, 0)
