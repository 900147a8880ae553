"""What the result is. Counters hand in, the leader settles what is in doubt, and then declares.

After the game, helpers count each district's buildings: a *final count*. A count *stands* until another replaces it
or it is withdrawn. The building site may also have recorded the buildings as they rose, which serves as a check.
Say Anna and Ben both count the district Blau, and the other three have one sound count each. When the leader chooses
a count, the laptop writes a copy of it that replaces all that stood.

    what happens                       Blau's standing counts   Blau scores   the leader is told
    the site has recorded 40 points    none                     40            count_missing
    Anna hands in 2                    Anna's                   2             count_differs_from_site
    Ben hands in 50                    Anna's, Ben's            50            counts_disagree
    the leader chooses Ben's           the leader's copy        50            nothing
    the leader declares                the leader's copy        50            nothing
    Anna corrects hers to 59           the leader's, Anna's     50            count_after_result
    the leader takes it, and declares  the leader's new copy    59            nothing

What must stay true:

1. Once there is a `ResultDeclared`, the latest one alone gives cities, scores, ranks and prizes. Only the leader
   writes one, and a later master's outranks an earlier's. No count, sheet or building that arrives or is
   taken back later changes them.
2. Until then the figures are a forecast: a district's last standing count, or else the site's record. Games of
   releases 1 to 3 hold no declaration and take their winner from this rule, so it must not change.
3. A count replaces the counts that it names. A counter's correction names only their own, so another's is never
   overwritten unseen: both stand until the leader chooses.
4. Nothing is declared while a district has no count, or counts that differ. Every other doubt is the leader's to
   overrule, and declaring ends it.
5. All this follows from the game's entries alone. Which devices are in reach plays no part.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.building import Building, floor_stones, points
from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.fold.building_site import Site
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.scoring import Standing, standings
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.rules.skipped_time import Timed, cuts, played_length, played_ms

E = TypeVar("E", bound=ev.Event)

FAR_PERCENT = 20
"""A count is far from the site's record beyond this share of the greater, and beyond one palace floor."""
EARLY_MS = 2 * MINUTE_MS
"""A count is early if the game went on for longer than this after it, or had run for less."""

Count = Record[ev.CityCounted]
City = Counter[Building]
"""As a count sees it: how many buildings of each kind, number of finished floors and roof."""


class Result(Struct, frozen=True):
    declared: bool
    cities: Mapping[Colour, tuple[Building, ...]]
    tie_break: tuple[Colour, ...]
    standings: dict[Colour, Standing]


class Folded(Timed, Protocol):
    """What this needs of a `GameState`, which in turn takes its result from here."""

    gutters: dict[Colour, Gutter]

    @property
    def site(self) -> Site: ...
    @property
    def result(self) -> Result: ...
    def latest(self, kind: type[E]) -> Record[E] | None: ...
    def city_counts(self, district: Colour) -> list[Count]: ...
    def unticked(self, findings: Iterable[Finding]) -> list[Finding]: ...


def result_of(state: Folded) -> Result:
    if declaration := state.latest(ev.ResultDeclared):
        cities = {d: tuple(City(dict(declaration.event.cities.get(d, ()))).elements()) for d in COLOURS}
        tie_break = declaration.event.tie_break
    else:
        cities = {district: _forecast(state, district) for district in COLOURS}
        tie_break = tie_break_for(state, cities)
    ranked = standings(state.rules, _scores(state.rules, cities), tie_break)
    return Result(declared=declaration is not None, cities=cities, tie_break=tie_break, standings=ranked)


def has_result(state: Folded) -> bool:
    """Declared, or celebrated under a release that did not declare."""
    board = state.latest(ev.BoardSet)
    return state.latest(ev.ResultDeclared) is not None or (
        board is not None and board.event.revealed is not None
    )


def tie_break_for(state: Folded, cities: Mapping[Colour, Iterable[Building]]) -> tuple[Colour, ...]:
    """The leader's decision on ties holds only for the scores that it was made on."""
    decision = state.latest(ev.TieBroken)
    return decision.event.order if decision and decision.event.scores == _scores(state.rules, cities) else ()


def _forecast(state: Folded, district: Colour) -> tuple[Building, ...]:
    if counts := state.city_counts(district):
        return counts[-1].event.buildings
    return tuple(plot.building for plot in state.site.city(district)) if has_site_record(state) else ()


def _scores(rules: Rules, cities: Mapping[Colour, Iterable[Building]]) -> dict[Colour, int]:
    return {district: sum(points(rules, b) for b in city) for district, city in cities.items()}


# Counts and cities


def standing_counts(counts: Sequence[Count], sheets: Sheets) -> list[Count]:
    """Of one district's counts, in order and without the undone, those that no other has replaced."""
    found: list[Count] = []
    replaced: set[str] = set()
    for count in reversed(counts):
        if count.id not in replaced:
            if not sheets.counts(count.event.sheet):
                continue
            found.append(count)
        replaced.update(count.event.replaces)
    return found[::-1]


def different_counts(state: Folded, district: Colour) -> list[Count]:
    """The latest standing count of each different city. Two counters who agree are no rivals."""
    latest = {frozenset(city_of(count).items()): count for count in state.city_counts(district)}
    return sorted(latest.values(), key=by_order)


def author(count: Count) -> str:
    """The sheet that it came with, or else its device."""
    return count.event.sheet or count.entry.device


def counted_city(buildings: Iterable[Building]) -> City:
    return Counter(Building(b.kind, b.floors, b.roof) for b in buildings if b.floors)


def city_of(count: Count) -> City:
    return counted_city(count.event.buildings)


def city_points(rules: Rules, city: City) -> int:
    return sum(points(rules, building) * number for building, number in city.items())


def has_site_record(state: Folded) -> bool:
    return bool(state.site.plots) and state.latest(ev.SiteSetAside) is None


def site_city(state: Folded, district: Colour) -> City:
    return counted_city(plot.building for plot in state.site.city(district))


# Doubts


def uncounted(state: Folded) -> list[Colour]:
    return [district for district in COLOURS if not state.city_counts(district)]


def is_provisional(state: Folded) -> bool:
    """Whether a paper that names the places must say that they may change."""
    if state.result.declared:
        return False
    return bool(count_doubts(state) or (uncounted(state) and not has_result(state)))


def count_doubts(state: Folded) -> list[Finding]:
    """What the leader has yet to settle about the counts that were handed in."""
    counts = {district: found for district in COLOURS if (found := different_counts(state, district))}
    if state.result.declared:
        return list(_after_result(state, counts))
    if not counts:
        return []
    doubts = []
    for district, different in counts.items():
        if len(different) > 1:
            subject = "+".join(count.id for count in state.city_counts(district))
            doubts.append(Finding("counts_disagree", subject, {"district": district}))
    single = {district: different[0] for district, different in counts.items() if len(different) == 1}
    compared = _far_from_site(state, single) if has_site_record(state) else _identical(single)
    odd = [*_early(state, single), *compared, *_impossible(state, single)]
    return doubts + state.unticked(odd)


def _after_result(state: Folded, counts: Mapping[Colour, list[Count]]) -> Iterator[Finding]:
    for district, different in counts.items():
        declared = counted_city(state.result.cities[district])
        if late := [count.id for count in different if city_of(count) != declared]:
            yield Finding("count_after_result", "+".join(late), {"district": district})
    for district in uncounted(state):
        yield Finding("count_withdrawn", district, {"district": district})


def _early(state: Folded, counts: Mapping[Colour, Count]) -> Iterator[Finding]:
    """A stored game whose ceremony had begun was never asked this."""
    for district, count in counts.items():
        if not has_result(state) and all(is_early(state, one) for one in state.city_counts(district)):
            yield Finding("count_early", count.id, {"district": district})


def is_early(state: Folded, count: Count) -> bool:
    """Without a clock, trades that followed it in both order and wall time tell that the game went on."""
    if state.clock is None:
        shifts = (gutter.holder for gutter in state.gutters.values() if gutter.holder)
        return any(
            by_order(step) > by_order(count) and step.entry.wall_ms > count.entry.wall_ms + EARLY_MS
            for shift in shifts
            for step in shift.totals.steps[-1:]
            if isinstance(step.event, ev.TradeBooked) and not step.event.sheet
        )
    later = [setting for setting in state.records(ev.ClockSet) if by_order(setting) > by_order(count)]
    if (saved_ms := count.entry.game_ms) is None:
        return bool(later)
    # The end was taken back after the count.
    if any(one.event.elapsed_ms + EARLY_MS < saved_ms <= (one.entry.game_ms or 0) for one in later):
        return True
    return saved_ms < EARLY_MS or played_length(state) - played_ms(cuts(state), saved_ms) > EARLY_MS


def _far_from_site(state: Folded, counts: Mapping[Colour, Count]) -> Iterator[Finding]:
    """Two swapped cities can be close in points, so a count that is another district's record is far too."""
    recorded = {district: site_city(state, district) for district in COLOURS}
    for district, count in counts.items():
        city = city_of(count)
        counted, site = city_points(state.rules, city), city_points(state.rules, recorded[district])
        allowed = max(state.rules.palace_points, max(counted, site) * FAR_PERCENT // 100)
        swapped = city and city != recorded[district] and city in recorded.values()
        if abs(counted - site) > allowed or swapped:
            facts = {"district": district, "counted": counted, "site": site}
            yield Finding("count_differs_from_site", count.id, facts)


def _identical(counts: Mapping[Colour, Count]) -> Iterator[Finding]:
    cities = {district: city_of(count) for district, count in counts.items()}
    for district, city in cities.items():
        twins = [other for other in cities if other != district and cities[other] == city]
        if city and twins:
            yield Finding("cities_identical", counts[district].id, {"district": district, "other": twins[0]})


def _impossible(state: Folded, counts: Mapping[Colour, Count]) -> Iterator[Finding]:
    rules = state.rules
    stones = {
        district: sum(floor_stones(rules, b.kind) * b.floors for b in count.event.buildings)
        for district, count in counts.items()
    }
    there = len(COLOURS) * (rules.start_stock + rules.start_stones + rules.most_rows * rules.row_stones)
    if (built := sum(stones.values())) > there:
        largest = max(stones, key=stones.__getitem__)
        facts = {"district": largest, "built": built, "there": there}
        yield Finding("count_impossible", counts[largest].id, facts)
