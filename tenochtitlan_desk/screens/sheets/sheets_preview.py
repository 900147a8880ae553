"""A sheet between choosing and booking: what it will do, and where in each gutter's history it goes."""

from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.booked_sheets import Repeat, repeats
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.paper_place import likely_place, places
from tenochtitlan_desk.documents.files import Progress
from tenochtitlan_desk.documents.sheets import preview_text
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.fold.shift import Shift
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.rules.sheets.rows import Sheet
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.wording import clock_text, explain, tr, trn


class _Part(Struct, frozen=True):
    """One gutter or one district."""

    swatch: Swatch
    text: str
    detail: str
    warnings: str = ""
    has_earlier: bool = False
    has_later: bool = False


class PreviewView(Struct, frozen=True):
    """`repeats` asks how to settle a sheet that repeats booked ones, and `choice` is the answer so far."""

    name: str
    problem: str = ""
    note: str = ""
    repeats: str = ""
    choice: sheets.Choice | None = None
    parts: list[_Part] = []
    can_book: bool = False


def sheet_or_problem(path: Path, rules: Rules, progress: Progress) -> Sheet | str:
    """Needs no desk, so it can run on another thread."""
    try:
        read: Sheet | str = read_sheet(path, rules, progress)
    except Refusal as refusal:
        read = explain(refusal, rules)
    progress(0.9, tr("Checking the rows"))
    return read


class OpenSheet:
    def __init__(self, desk: Desk, path: Path, read: Sheet | str) -> None:
        self.path = path
        self.shifts: dict[Colour, str] = {}
        self.choice: sheets.Choice | None = None
        self.sheet = None if isinstance(read, str) else read
        self._desk = desk
        self._unreadable = read if isinstance(read, str) else ""
        self._planned_shifts: dict[Colour, str] = {}
        self._shown: tuple[int, PreviewView] | None = None
        if self.sheet and not self.sheet.of_list and not repeats(desk.game, self.sheet):
            for colour in {row.colour for row in self.sheet.trades}:
                if place := likely_place(desk.game.gutters[colour], self.sheet.trades):
                    self.shifts[colour] = place

    def move(self, colour: Colour, steps: int) -> None:
        """A positive step goes to an earlier shift."""
        choices, chosen = self._choices(colour)
        if 0 <= chosen + steps < len(choices):
            self.shifts[colour] = choices[chosen + steps]
            self._shown = None

    def settle(self, choice: sheets.Choice) -> None:
        self.choice, self._shown = choice, None

    def view(self) -> PreviewView:
        """Priced anew only when the journal or the choice has changed."""
        entries = self._desk.game.entry_count
        if self._shown is None or self._shown[0] != entries:
            self._shown = entries, self._derive()
        return self._shown[1]

    def _derive(self) -> PreviewView:
        name, sheet, state = self.path.name, self.sheet, self._desk.game
        if sheet is None:
            return PreviewView(name=name, problem=self._unreadable)
        try:
            planned = sheets.preview(self._desk, sheet, self.shifts, self.choice)
        except Refusal as refusal:
            # Another shift, or the other way to settle a repeat, may have the stones that this one lacks.
            colours = [colour for colour in COLOURS if refusal.facts.get("colour") == colour]
            return PreviewView(
                name=name,
                problem=explain(refusal, state.rules),
                repeats="" if refusal.code == "sheet_own_export" else _question(repeats(state, sheet)),
                choice=self.choice,
                parts=[self._gutter(colour, None) for colour in colours],
            )
        if planned.status == "booked":
            return PreviewView(name=name, problem=tr("This sheet is already booked. It counts once."))
        self._planned_shifts = {colour: gutter.shift for colour, gutter in planned.gutters.items()}
        parts = [self._gutter(colour, gutter) for colour, gutter in planned.gutters.items()]
        notes = preview_text.passed_over(sheet)
        if planned.status == "withdrawn":
            notes = [tr("This sheet was withdrawn. Booking restores it as it was.")]
        if not sheet.of_list and any(part.has_earlier and not part.has_later for part in parts):
            notes.append(tr("Did a tablet count the gutter after the paper was used? Then tap Earlier."))
        return PreviewView(
            name=name,
            note="\n".join(notes),
            repeats=_question(planned.repeats),
            choice=self.choice,
            parts=parts + [self._city(district, planned) for district in planned.cities],
            can_book=bool(self.choice or not planned.repeats),
        )

    def _choices(self, colour: Colour) -> tuple[list[str], int]:
        choices = places(self._desk.game.gutters[colour])[::-1]
        chosen = self.shifts.get(colour, self._planned_shifts.get(colour))
        return choices, choices.index(chosen) if chosen in choices else 0

    def _city(self, district: Colour, planned: sheets.Preview) -> _Part:
        rules, before = self._desk.game.rules, planned.replaced_cities.get(district)
        return _Part(
            swatch=team_swatch(rules, district),
            text=preview_text.city_text(rules, planned.cities[district]),
            detail="",
            warnings="" if before is None else preview_text.replaced_city_text(rules, before),
        )

    def _gutter(self, colour: Colour, planned: sheets.GutterPreview | None) -> _Part:
        (choices, chosen), gutter = self._choices(colour), self._desk.game.gutters[colour]
        shift = planned.shift if planned else choices[chosen] if choices else ""
        if planned and planned.after_sheet is not None:
            detail = tr("In the place of the old sheet.")
        else:
            detail = _shift_text(
                gutter.shifts[shift] if shift in choices and shift in gutter.shifts else None
            )
        if shift in gutter.replaced:
            detail += " " + tr("The present stock stays {stock}.", stock=gutter.stock)
        return _Part(
            swatch=swatch(self._desk.game.rules, colour),
            text=preview_text.gutter_text(planned) if planned else "",
            detail=detail,
            warnings="\n".join(preview_text.gutter_warnings(planned)) if planned else "",
            has_earlier=chosen + 1 < len(choices),
            has_later=chosen > 0,
        )


def _question(repeated: list[Repeat]) -> str:
    if not repeated:
        return ""
    return " ".join(
        [*map(preview_text.repeat_text, repeated), tr("Is this a new version of the same paper?")]
    )


def _shift_text(shift: Shift | None) -> str:
    if shift is None or shift.opening is None:
        return tr("Follows earlier sheets.") if shift else tr("Begins at the starting stock.")
    game_ms = shift.opening.entry.game_ms
    return trn(
        "Follows the count of {stock} ({when}) and {n} trade since.",
        "Follows the count of {stock} ({when}) and {n} trades since.",
        len(shift.totals.trades) - len(shift.totals.voided),
        stock=shift.counted,
        when=tr("before the clock ran")
        if game_ms is None
        else tr("game time {time}", time=clock_text(game_ms)),
    )
