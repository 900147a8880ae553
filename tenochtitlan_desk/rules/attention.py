"""What can need the leader: one record, and one table of how each kind of it behaves.

`screens/attention/attention.py` lists them. The catalogue words each code as `finding.CODE` and `remedy.CODE`.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.entry import short_name
from tenochtitlan_desk.rules.settings import Colour

_LONGEST_SUBJECT = 10_000

NOW, SOON, LATER = range(3)
"""How urgent a finding is: it grows worse with every minute, it needs a person today, or it is good to know."""


class Treatment(Struct, frozen=True):
    urgency: int
    keys: tuple[str, ...] = ()
    """What mends it: remedies of `screens/attention/remedies.py`, or else routes of pages."""
    result: bool = False
    """It could change who wins, so the ceremony names it first."""
    interrupts: bool = False
    """It appears over whatever page the leader is on."""
    tickable: bool = True
    """Otherwise it stays until it is mended."""
    grouped: bool = False
    """Several of them are one item in the list."""


TABLE = {
    # The result.
    "count_withdrawn": Treatment(NOW, ("check",), result=True, interrupts=True, tickable=False),
    "count_after_result": Treatment(NOW, ("check",), result=True, interrupts=True, tickable=False),
    "counts_disagree": Treatment(NOW, ("check",), result=True, tickable=False),
    "count_unsaved": Treatment(SOON, ("count",), result=True, tickable=False),
    "count_missing": Treatment(SOON, ("count",), result=True, tickable=False),
    "count_early": Treatment(SOON, ("check",), result=True, tickable=False),
    "count_differs_from_site": Treatment(SOON, ("check",), result=True, tickable=False),
    "cities_identical": Treatment(SOON, ("check",), result=True, tickable=False),
    "count_impossible": Treatment(SOON, ("check",), result=True, tickable=False),
    "counter_busy": Treatment(SOON, result=True),
    "counter_silent": Treatment(SOON, result=True),
    # Games.
    "entries_in_other_game": Treatment(NOW, ("decide",), result=True, interrupts=True, tickable=False),
    "game_on_phones": Treatment(NOW, ("fetch",), interrupts=True),
    "game_alone": Treatment(NOW, ("join",)),
    "device_elsewhere": Treatment(NOW, ("games",)),
    "rules_differ": Treatment(LATER),
    # Exchanges.
    "two_devices": Treatment(NOW, ("keep",), tickable=False),
    "till_empty": Treatment(NOW, interrupts=True, tickable=False),
    "till_low": Treatment(SOON, interrupts=True, tickable=False),
    "count_differs": Treatment(SOON, ("recount", "stick", "sheets")),
    "stock_jumps": Treatment(SOON, ("recount",)),
    "stock_below_zero": Treatment(SOON, ("recount",)),
    "sheet_repeats_game": Treatment(SOON, ("sheets",)),
    "sheet_repeats_trades": Treatment(SOON, ("sheets",)),
    "early_trade": Treatment(SOON, ("void",), grouped=True),
    "price_off_ladder": Treatment(LATER, ("void", "sheets"), grouped=True),
    "late_trade": Treatment(LATER, ("void",), grouped=True),
    # Bases and the building site.
    "building_twice": Treatment(SOON, ("strike",)),
    "base_twice": Treatment(LATER, ("journal",)),
    "slips_exceeded": Treatment(LATER, ("journal",)),
    "site_step_illegal": Treatment(LATER, ("final_count",), grouped=True),
    "late_row": Treatment(LATER, ("undo",), grouped=True),
    "late_slip": Treatment(LATER, grouped=True),
    "late_building": Treatment(LATER, ("final_count",), grouped=True),
    # Devices and the journal.
    "station_calls": Treatment(NOW, ("answer",), interrupts=True, tickable=False),
    "wants_to_lead": Treatment(SOON, ("refuse", "hand_over"), interrupts=True, tickable=False),
    "device_copied": Treatment(NOW),
    "device_silent": Treatment(NOW, ("stick", "sheets", "stations")),
    "phone_removed_holding": Treatment(
        SOON, ("do_without", "sheets", "stations"), result=True, tickable=False
    ),
    "phone_rejected": Treatment(SOON, ("sheets", "stations", "list_entered")),
    "phone_page_older": Treatment(SOON, ("stations",)),
    "battery_low": Treatment(SOON),
    "backup_failed": Treatment(SOON, ("backups", "stick"), tickable=False),
    "network_trouble": Treatment(SOON, ("stick",)),
    "peer_refused": Treatment(SOON, ("stations",)),
    "code_missed": Treatment(SOON, ("stations",)),
    "entry_rivalled": Treatment(SOON, ("recount_all",), grouped=True),
    "entry_set_aside": Treatment(LATER, grouped=True),
}


class Finding(Struct, frozen=True):
    """`subject` tells one finding from others of its code: mostly the id of an entry."""

    code: str
    subject: str
    facts: Mapping[str, object]
    others: tuple["Finding", ...] = ()
    """Like findings that this one stands for."""

    @property
    def key(self) -> str:
        """A stored `FindingNoted` with this key ticks the finding off."""
        return f"{self.code}/{short_name(self.subject, _LONGEST_SUBJECT)}"

    @property
    def treatment(self) -> Treatment:
        return TABLE[self.code]

    @property
    def district(self) -> Colour:
        """Of a finding that is about one."""
        return cast("Colour", self.facts["district"])


def grouped(found: Iterable[Finding], likeness: Callable[[Finding], Hashable]) -> list[Finding]:
    """Of the findings that the table lets group, those of one code and equal `likeness` become one."""
    groups: dict[Hashable, list[Finding]] = {}
    for finding in found:
        name = (finding.code, likeness(finding)) if finding.treatment.grouped else finding.key
        groups.setdefault(name, []).append(finding)
    return [replace(first, others=tuple(others)) for first, *others in groups.values()]
