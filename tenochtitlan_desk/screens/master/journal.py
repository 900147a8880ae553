"""The merged journal, newest first, a page at a time."""

from itertools import islice
from typing import get_args

from msgspec import Struct

from tenochtitlan_desk.rules.entry import Order, by_order
from tenochtitlan_desk.rules.events import TradeBooked
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master import journal_search as finder
from tenochtitlan_desk.screens.master.journal_search import Facet, Found
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.entry_text import entry_text
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.screens.parts.trade_text import when
from tenochtitlan_desk.screens.stand.trades import ask_to_void
from tenochtitlan_desk.wording import colour_name, lines_text, team_name, tr

PORTION = 50


class _Row(Struct, frozen=True):
    id: str
    when: str
    colour: Swatch | None
    text: str
    detail: str
    struck: bool
    voidable: bool


class _Filter(Struct, frozen=True):
    facet: Facet
    name: str
    value: str
    active: bool


class _View(Struct, frozen=True):
    filters: list[_Filter]
    picking: Facet | None
    options: list[tuple[str, str]]
    rows: list[_Row]
    page: int
    older: bool


def _facet_name(facet: Facet) -> str:
    return {
        "gutter": tr("Exchange"),
        "kind": tr("Kind of entry"),
        "district": tr("District"),
        "device": tr("Device"),
        "mark": tr("Late or void"),
    }[facet]


class JournalPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._wanted: dict[Facet, str] = {}
        self._picking: Facet | None = None
        self._turned: list[Order] = []
        """The last entry of each page turned, so that new entries do not move an older page."""
        self._found = Derived(self._search)

    def title(self) -> str:
        return tr("Journal")

    def _search(self, state: GameState) -> list[Found]:
        before = self._turned[-1] if self._turned else None
        return list(islice(finder.search(self.desk.history, state, self._wanted, before), PORTION + 1))

    def view(self) -> _View:
        found = self._found.of(self.desk.game)
        filters = [
            _Filter(
                facet=facet,
                name=_facet_name(facet),
                value=self._options(facet)[self._wanted.get(facet, "")],
                active=facet in self._wanted,
            )
            for facet in get_args(Facet)
        ]
        return _View(
            filters=filters,
            picking=self._picking,
            options=list(self._options(self._picking).items()) if self._picking else [],
            rows=[self._row(one) for one in found[:PORTION]],
            page=len(self._turned),
            older=len(found) > PORTION,
        )

    def _options(self, facet: Facet) -> dict[str, str]:
        state, options = self.desk.game, {"": tr("all")}
        match facet:
            case "district":
                return options | {str(colour): team_name(state.rules, colour) for colour in COLOURS}
            case "gutter":
                return options | {str(colour): colour_name(state.rules, colour) for colour in COLOURS}
            case "device":
                return options | {
                    d: device_title(self.app, d) for d in finder.authors(self.desk.history, state)
                }
            case "mark":
                return options | {"late": tr("marked late"), "void": tr("voided")}
        return options | {
            "trades": tr("Trades"),
            "counts": tr("Counts of a gutter"),
            "till": tr("Tills"),
            "base": tr("slips and rows"),
            "building": tr("floors and roofs"),
            "clock": tr("Clock"),
            "sheets": tr("Paper sheets"),
            "other": tr("Everything else"),
        }

    def _row(self, found: Found) -> _Row:
        state, event = self.desk.game, found.event
        district, struck = finder.district_of(state, event), finder.is_struck(state, found)
        gutter = finder.gutter_of(event)
        details = [
            tr("does not count") if struck else "",
            tr("marked late") if finder.is_late(event) else "",
            lines_text(event.lines) if isinstance(event, TradeBooked) else "",
            tr("District {name}", name=team_name(state.rules, district)) if district else "",
            tr("from paper") if getattr(event, "sheet", "") else "",
            device_title(self.app, found.entry.device),
            " ".join(getattr(event, "note", "")[:200].split()),
        ]
        return _Row(
            id=found.id,
            when=when(found.entry),
            colour=swatch(state.rules, gutter) if gutter else district and team_swatch(state.rules, district),
            text=entry_text(state, found.entry, event),
            detail=" · ".join(filter(None, details)),
            struck=struck,
            voidable=isinstance(event, TradeBooked) and not struck and self.desk is self.app.desk,
        )

    @action
    def pick(self, facet: Facet) -> None:
        self._picking = None if facet == self._picking else facet

    @action
    def choose(self, value: str) -> None:
        if self._picking:
            self._wanted = {
                facet: one for facet, one in {**self._wanted, self._picking: value}.items() if one
            }
        self._picking, self._turned = None, []
        self._found.forget()

    @action
    def show_older(self) -> None:
        self._turned.append(by_order(self._found.of(self.desk.game)[:PORTION][-1]))
        self._found.forget()

    @action
    def show_newer(self) -> None:
        del self._turned[-1:]
        self._found.forget()

    @action
    def void_trade(self, colour: Colour, trade_id: str) -> None:
        ask_to_void(self.shell, self.desk, colour, trade_id)
