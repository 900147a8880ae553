"""The question that settles a doubt about a district's count: the figures, and a key for each true answer."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tenochtitlan_desk.desk import counts, games
from tenochtitlan_desk.desk.result import choose_city, set_site_aside
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules import result
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.events import CityCounted
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.result import City, Count, author, city_of, counted_city
from tenochtitlan_desk.rules.scoring import standings
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.final_count import (
    FinalCountPage,
    played_minute,
    site_label,
    site_minute,
)
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.building_view import city_text, progress_text
from tenochtitlan_desk.screens.parts.device_text import device_name
from tenochtitlan_desk.wording import finding_remedy, finding_text, kind_name, team_name, tr

_MOST_RIVALS = 3
"""The latest so many fit the dialog. If none of them is right, the leader counts."""
_MOST_SORTS = 9
"""So many sorts of building fit the dialog, over all its counts."""
_INDENT = "\u00a0" * 3


def source_of(app: App, count: Count) -> str:
    if count.event.sheet:
        return tr("From a sheet")
    return tr("Master") if count.entry.device == app.desk.device else device_name(app, count.entry.device)


class CountQuestion:
    def __init__(self, shell: Shell, district: Colour) -> None:
        self._shell, self._desk, self._district = shell, shell.app.desk, district
        self._state, self._rules = self._desk.game, self._desk.game.rules
        self._standing = self._state.city_counts(district)
        self._counts = result.different_counts(self._state, district)[-_MOST_RIVALS:]

    def ask(self) -> None:
        """The final count opens instead where there is neither a doubt nor another's count to show."""
        doubts = [doubt for doubt in result.count_doubts(self._state) if doubt.district == self._district]
        is_anothers = self._counts and not counts.own_counts(self._desk, self._district)
        if not (doubts or is_anothers) or self._district in counts.unsaved_districts(self._desk):
            self._shell.show(FinalCountPage(self._shell, self._district))
            return
        if not doubts:
            title = tr("District {name} is counted.", name=team_name(self._rules, self._district))
            lines = self._compared([self._labelled(self._counts[-1])])
            self._put(title, lines, [*self._mending()], tr("The count is right"))
            return
        title, *further = (finding_text(doubt, self._rules) for doubt in doubts)
        advice = finding_remedy(doubts[0], self._rules)
        if doubts[0].code in ("count_after_result", "count_withdrawn"):
            lines, options = self._after_result()
        elif doubts[0].code == "counts_disagree":
            lines, options = self._rivals()
        else:
            lines, options = self._odd(doubts)
        self._put(title, [*further, advice, *lines], options)

    def _after_result(self) -> tuple[list[str], list[Option]]:
        declared = counted_city(self._state.buildings(self._district))
        late = [count for count in self._counts if city_of(count) != declared]
        lines = self._compared([(tr("Declared"), declared), *map(self._labelled, late)])
        options = [Option(tr("The result stays"), partial(self._choose, declared))]
        for count in late:
            text = tr("Declare anew: {source}", source=source_of(self._shell.app, count))
            options.append(Option(text, partial(self._choose, city_of(count)), "danger"))
        lines += [self._effect(late[0])] if len(late) == 1 else []
        return lines, [*options, Option(tr("Count it myself"), self._recount, "plain")]

    def _effect(self, count: Count) -> str:
        now = self._state.result
        scores = self._state.scores | {self._district: result.city_points(self._rules, city_of(count))}
        then = standings(self._rules, scores)
        if all(then[one].rank == now.standings[one].rank for one in COLOURS):
            return tr("The places would stay the same.")
        places = sorted(COLOURS, key=lambda one: then[one].rank)
        named = ", ".join(f"{then[one].rank}. {team_name(self._rules, one)}" for one in places)
        return tr("The places would then be: {places}", places=named)

    def _rivals(self) -> tuple[list[str], list[Option]]:
        """Letters tie each key to its line, since two counts can differ and have the same figures."""
        options, cities = [], []
        for letter, (source, city) in zip("ABC", map(self._labelled, self._counts), strict=False):
            text = tr("Right: {what}", what=city_text(self._rules, city))
            options.append(Option(f"{letter} – {text}", partial(self._choose, city)))
            cities.append((f"{letter} – {source}", city))
        return self._compared(cities), [*options, *self._mending()]

    def _odd(self, doubts: list[Finding]) -> tuple[list[str], list[Option]]:
        def confirm() -> None:
            for doubt in doubts:
                games.note_finding(self._desk, doubt.key)

        codes, cities = {doubt.code for doubt in doubts}, [self._labelled(self._counts[0])]
        options = [Option(tr("The count is right"), confirm), *self._mending()]
        if "count_differs_from_site" in codes:
            site = result.site_city(self._state, self._district)
            cities.append((site_label(self._state), site))
            gave_out = 0 < site_minute(self._state) < played_minute(self._state, self._desk.game_ms or 0) / 2
            if gave_out:
                options[0] = replace(options[0], tone="plain")
            options += [
                Option(tr("The site is right"), partial(self._choose, site), "plain"),
                Option(
                    tr("Set the site's record aside"),
                    self._ask_to_set_aside,
                    "primary" if gave_out else "plain",
                ),
            ]
        elif "count_early" in codes:
            discard = partial(counts.withdraw, self._desk, self._state.all_counts(self._district))
            options.append(Option(tr("It was a trial: discard it"), discard, "danger"))
        return self._compared(cities), options

    def _mending(self) -> Iterator[Option]:
        yield Option(tr("Count it myself"), self._recount, "plain")
        yield Option(tr("Wrong district …"), self._ask_which, "plain")

    def _choose(self, city: City) -> None:
        choose_city(self._desk, self._district, city)

    def _recount(self) -> None:
        counts.change(self._desk, self._district, City())
        self._shell.show(FinalCountPage(self._shell, self._district, [count.id for count in self._standing]))

    def _ask_to_set_aside(self) -> None:
        self._shell.confirm(
            tr("Set the site's record aside?"),
            tr(
                "For a site that did not note everything. No count of any district is compared with it again."
            ),
            tr("Set it aside"),
            partial(set_site_aside, self._desk),
        )

    def _ask_which(self) -> None:
        if len(self._counts) == 1:
            self._ask_whose(self._counts[0])
            return
        options = [
            Option(city_text(self._rules, city_of(count)), partial(self._ask_whose, count), "plain")
            for count in self._counts
        ]
        lines = self._compared([*map(self._labelled, self._counts)])
        self._put(tr("Which count is of another district's city?"), lines, options)

    def _ask_whose(self, count: Count) -> None:
        """Counts that agree with it go too, and so do their authors' earlier versions, which would stand again."""
        city = city_of(count)
        others = [one for one in self._standing if city_of(one) != city]
        authors = {author(one) for one in self._standing if one not in others}
        everything = self._state.all_counts(self._district)
        gone = [
            one
            for one in everything
            if one not in others and (author(one) in authors or city_of(one) == city)
        ]
        options = [
            Option(
                team_name(self._rules, to),
                partial(counts.withdraw, self._desk, gone, CityCounted(to, count.event.buildings)),
                "plain",
            )
            for to in COLOURS
            if to != self._district
        ]
        self._put(tr("Whose city is it?"), self._compared([self._labelled(count)]), options)

    def _labelled(self, count: Count) -> tuple[str, City]:
        early = f" ({tr('long before the end')})" if result.is_early(self._state, count) else ""
        return source_of(self._shell.app, count) + early, city_of(count)

    def _compared(self, cities: list[tuple[str, City]]) -> list[str]:
        """A line for each, with all its buildings or, if those do not fit, the sorts in dispute."""
        sorts = list(dict.fromkeys(sort for _, city in cities for sort in city))
        fits = sum(len(city) for _, city in cities) <= _MOST_SORTS
        disputed = [sort for sort in sorts if len({city[sort] for _, city in cities}) > 1] or sorts
        lines = []
        for label, city in cities:
            shown = [sort for sort in sorts if city[sort]] if fits else disputed[: _MOST_SORTS // len(cities)]
            each = (f"{city[b]} × {kind_name(b.kind)}, {progress_text(b)}" for b in shown)
            named = "; ".join(text.replace(" ", "\u00a0") for text in each)
            lines.append(f"• {label}: {city_text(self._rules, city)}")
            lines += [_INDENT + (named if fits else f"{tr('Among them:')} {named}")] if shown else []
        return lines

    def _put(self, title: str, lines: list[str], options: list[Option], leave: str = "") -> None:
        """An answer holds only for the counts whose figures were given."""

        def answer(choose: Callable[[], object]) -> None:
            if self._desk.game.city_counts(self._district) != self._standing:
                self._shell.dialog = None
                raise Refusal("count_changed")
            choose()

        checked = [replace(option, choose=partial(answer, option.choose)) for option in options]
        self._shell.ask(Choice(title, "\n".join(lines), checked, leave or tr("Later")))
