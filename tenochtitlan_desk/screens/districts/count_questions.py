"""What the final count asks before a count is replaced, moved or withdrawn. Each question gives the figures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tenochtitlan_desk.desk import count_drafts, counts, games
from tenochtitlan_desk.rules.evaluation.count_checks import CountedCity
from tenochtitlan_desk.rules.fold.counts import Count
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.final_count_view import (
    city_of,
    different_counts,
    odd_finding,
    source_text,
    summary,
)
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import finding_text, team_name, tr


class CountQuestions:
    """About one district. `show` turns the page to another."""

    def __init__(self, shell: Shell, district: Colour, show: Callable[[Colour], None]) -> None:
        self._shell, self._district, self._show = shell, district, show
        self._desk, self._rules = shell.station.desk, shell.station.desk.game.rules
        self._name = team_name(self._rules, district)
        self._seen = self._desk.game.city_counts(district)

    def start_again(self) -> None:
        desk, district = self._desk, self._district
        options = [Option(tr("Count from zero"), partial(count_drafts.change, desk, district, CountedCity()))]
        if district in count_drafts.unsaved_districts(desk):
            options.append(
                Option(tr("Discard my changes"), partial(count_drafts.discard, desk, district), "danger")
            )
        self._shell.ask(Choice(tr("Count district {name} again?", name=self._name), "", options))

    def save(self) -> None:
        desk, district = self._desk, self._district
        mine, save = count_drafts.shown(desk, district), partial(count_drafts.save, desk, district)
        if count_drafts.would_replace(desk, district):
            others = [count for count in different_counts(desk, district) if city_of(count) != mine]
            self._ask(
                tr("District {name}: which count is right?", name=self._name),
                [tr("Not saved: {what}", what=summary(self._rules, mine)), *map(self._line, others)],
                Option(tr("Mine counts"), save, "danger"),
                Option(tr("Discard mine"), partial(count_drafts.discard, desk, district), "plain"),
            )
        elif not mine:
            self._ask(
                tr("Has district {name} built nothing?", name=self._name), [], Option(tr("Save count"), save)
            )
        else:
            save()

    def amend(self, count: Count) -> None:
        desk = self._desk
        odd = None if different_counts(desk, self._district)[1:] else odd_finding(desk, self._district)
        options = [
            Option(tr("It is another district's"), partial(self._ask_whose, count), "plain"),
            Option(tr("Withdraw the count"), partial(counts.withdraw_count, desk, count), "danger"),
        ]
        if odd and self._shell.station.profile.role == "master":
            options.insert(0, Option(tr("The count is right"), partial(games.note_finding, desk, odd.key)))
        if left := counts.left_without(desk, [count]):
            instead = [tr("If it is withdrawn, this counts instead:"), *map(self._line, left)]
        else:
            instead = [tr("If it is withdrawn, district {name} is uncounted.", name=self._name)]
        title = tr("The saved count of district {name}", name=self._name)
        self._ask(
            title, [finding_text(odd, self._rules) if odd else self._line(count), "", *instead], *options
        )

    def _ask_whose(self, count: Count) -> None:
        others = [district for district in COLOURS if district != self._district]
        names = ", ".join(team_name(self._rules, to) for to in others if self._desk.game.city_counts(to))
        counted = tr("Counted already: {names}. There you then choose which count is right.", names=names)
        self._ask(
            tr("Whose city is it?"),
            [self._line(count), *([counted] if names else [])],
            *(
                Option(team_name(self._rules, to), partial(self._mind_draft, count, to), "plain")
                for to in others
            ),
        )

    def _mind_draft(self, count: Count, to: Colour) -> None:
        draft = count_drafts.shown(self._desk, to)
        if to not in count_drafts.unsaved_districts(self._desk) or draft == city_of(count):
            self._mind_earlier(count, to)
            return
        self._ask(
            tr("Discard the unsaved count of district {name}?", name=team_name(self._rules, to)),
            [
                tr("Not saved: {what}", what=summary(self._rules, draft)),
                tr("In its place: {what}", what=summary(self._rules, city_of(count))),
            ],
            Option(tr("Discard and move"), partial(self._mind_earlier, count, to), "danger"),
        )

    def _mind_earlier(self, count: Count, to: Colour) -> None:
        """A rival stays. Any other count that would be left may be of the same wrong city, or of the right one."""
        left = counts.left_without(self._desk, counts.versions_of(self._desk, count))
        if all(one in self._seen and city_of(one) != city_of(count) for one in left):
            self._move(count, to, clear=False)
            return
        self._ask(
            tr("Is this the city of district {name}?", name=self._name),
            [*map(self._line, left)],
            Option(tr("Yes, it counts"), partial(self._move, count, to, clear=False)),
            Option(tr("No, count anew"), partial(self._move, count, to, clear=True), "danger"),
        )

    def _move(self, count: Count, to: Colour, *, clear: bool) -> None:
        counts.move_count(self._desk, count, to, clear=clear)
        self._show(to)

    def _line(self, count: Count) -> str:
        return f"{source_text(self._shell.station, count)}: {summary(self._rules, city_of(count))}"

    def _ask(self, title: str, lines: Sequence[str], *options: Option) -> None:
        """An answer holds only for the counts that stood when the figures were given."""

        def answer(option: Option) -> None:
            if {c.id for c in self._desk.game.city_counts(self._district)} != {c.id for c in self._seen}:
                raise Refusal("count_changed")
            option.choose()

        checked = [replace(option, choose=partial(answer, option)) for option in options]
        self._shell.ask(Choice(title, "\n".join(lines), checked))
