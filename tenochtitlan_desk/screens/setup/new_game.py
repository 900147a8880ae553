"""Creating a game: its name, its price rule, its colours and every number."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import (
    COLOURS,
    LONGEST_COLOUR_NAME,
    LONGEST_TEAM_NAME,
    PRICINGS,
    SHADES,
    Colour,
    Pricing,
    Rules,
    checked_rules,
    limits,
)
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.wording import (
    colour_name,
    gold_text,
    lines_text,
    pricing_name,
    setting_name,
    team_name,
    tr,
    trn,
)

_EXAMPLE_STOCK, _EXAMPLE_LOT = 40, 10
_PALLETS = {f"pallets{rank}": rank for rank in range(1, len(COLOURS) + 1)}
_PALLET_LIMITS = (0, 100)


class _Pricing(Struct, frozen=True):
    key: Pricing
    name: str
    rule: str
    lines: str
    total: str
    chosen: bool


class _Colour(Struct, frozen=True):
    swatch: Swatch
    typed: str
    team: str


class _Number(Struct, frozen=True):
    key: str
    name: str
    value: int
    changed: bool


class _View(Struct, frozen=True):
    name: str
    longest_name: int
    practice: bool
    example: str
    pricings: list[_Pricing]
    colours: list[_Colour]
    longest_colour: int
    longest_team: int
    palette: list[tuple[str, str]]
    numbers: list[_Number]
    changes: str
    as_last_time: bool
    """The draft has the settings of the last game, and those are not the usual ones."""


def _palette() -> dict[str, str]:
    """Bricks that a camp may have, by shade. Red is kept for the roofs."""
    others = {"#FFA94D": tr("Orange"), "#5B2A86": tr("Purple"), "#C9C9C9": tr("Grey"), "#1B1712": tr("Black")}
    return {SHADES[colour]: colour_name(None, colour) for colour in COLOURS} | others


def _typed(names: Mapping[Colour, str]) -> dict[Colour, str]:
    return {colour: " ".join(name.split()) for colour, name in names.items() if name.strip()}


def _number(rules: Rules, key: str) -> int:
    return rules.pallets[_PALLETS[key] - 1] if key in _PALLETS else cast("int", getattr(rules, key))


def _number_name(key: str) -> str:
    return tr("Pallets for rank {rank}", rank=_PALLETS[key]) if key in _PALLETS else setting_name(key)


def _pricing(rules: Rules, pricing: Pricing) -> _Pricing:
    offer = quote(replace(rules, pricing=pricing), "buy", _EXAMPLE_STOCK, _EXAMPLE_LOT)
    rule = (
        tr(
            "A stone costs the rate that holds once it is taken. The example on the rule sheet counts this way."
        )
        if pricing == "after_move"
        else tr("A stone costs the price of the zone in which it lies. That is what you read off the gutter.")
    )
    lines, total = lines_text(offer.lines), gold_text(offer.total)
    return _Pricing(
        key=pricing,
        name=pricing_name(pricing),
        rule=rule,
        lines=lines,
        total=total,
        chosen=pricing == rules.pricing,
    )


class NewGamePage(Page):
    """The draft may contradict itself while it is edited; it is checked as a whole when the game is created."""

    needs_game = False

    def __init__(self, shell: Shell, rules: Rules | None = None) -> None:
        super().__init__(shell)
        self._last = self.desk.state.rules if self.desk.state else Rules()
        self._rules, self._name, self._practice = rules or self._last, "", False

    def title(self) -> str:
        return tr("New game")

    def view(self) -> _View:
        rules, usual = self._rules, Rules()
        numbers = [
            _Number(
                key=key,
                name=_number_name(key),
                value=_number(rules, key),
                changed=_number(rules, key) != _number(usual, key),
            )
            for key in [*limits(), *_PALLETS]
        ]
        changed = sum(number.changed for number in numbers)
        return _View(
            name=self._name,
            longest_name=games.LONGEST_NAME,
            practice=self._practice,
            example=tr(
                "Price rule. Example: {stock} stones lie in the gutter and a child buys {lot}.",
                stock=_EXAMPLE_STOCK,
                lot=_EXAMPLE_LOT,
            ),
            pricings=[_pricing(rules, pricing) for pricing in PRICINGS],
            colours=[
                _Colour(
                    swatch=swatch(rules, colour),
                    typed=rules.names.get(colour, ""),
                    team=rules.teams.get(colour, ""),
                )
                for colour in COLOURS
            ],
            longest_colour=LONGEST_COLOUR_NAME,
            longest_team=LONGEST_TEAM_NAME,
            palette=list(_palette().items()),
            numbers=numbers,
            changes=trn("{n} number changed", "{n} numbers changed", changed)
            if changed
            else tr("as on the rule sheet"),
            as_last_time=rules == self._last != usual,
        )

    def _change(self, **changes: Any) -> None:
        self._rules = replace(self._rules, **changes)

    @action
    def reset(self) -> None:
        self._rules = Rules()

    @action
    def set_name(self, name: str) -> None:
        self._name = name

    @action
    def set_practice(self, practice: bool) -> None:
        self._practice = practice

    @action
    def set_pricing(self, pricing: Pricing) -> None:
        self._change(pricing=pricing)

    @action
    def name_colour(self, colour: Colour, name: str) -> None:
        self._change(names={**self._rules.names, colour: name})

    @action
    def name_team(self, colour: Colour, name: str) -> None:
        self._change(teams={**self._rules.teams, colour: name})

    @action
    def shade_colour(self, colour: Colour, shade: str) -> None:
        """A name that only said the old shade follows to the new one."""
        rules, palette = self._rules, _palette()
        names, shades = dict(rules.names), {**rules.shades, colour: shade}
        if colour_name(rules, colour) in palette.values():
            names[colour] = "" if shade == SHADES[colour] else palette[shade]
        self._change(names=names, shades={key: own for key, own in shades.items() if own != SHADES[key]})

    @action
    def ask_number(self, key: str) -> None:
        low, high = _PALLET_LIMITS if key in _PALLETS else limits()[key]

        def done(value: int) -> None:
            if not low <= value <= high:
                raise Refusal("number_out_of_range", name=_number_name(key), low=low, high=high)
            if key in _PALLETS:
                self._change(pallets=tuple(value if k == key else _number(self._rules, k) for k in _PALLETS))
            else:
                self._change(**{key: value})

        hint = tr("From {low} to {high}. Usually {usual}.", low=low, high=high, usual=_number(Rules(), key))
        initial = _number(self._rules, key)
        self.shell.ask(number_keypad(_number_name(key), done, initial=initial, hint=lambda _: hint))

    @action
    def plan(self) -> None:
        from tenochtitlan_desk.screens.setup.plan import PlanPage  # With it comes the simulator.

        def adopt(rules: Rules) -> None:
            self._rules = rules

        self.shell.show(PlanPage(self.shell, self._rules, adopt, self.create))

    @action
    def load_file(self) -> None:
        from tenochtitlan_desk.documents.rules_file import read_rules

        def load(path: Path) -> None:
            self._rules = read_rules(path)
            self.shell.tell(tr("Rules loaded from {file}.", file=path.name))

        self.shell.ask(FileChooser(self.shell, tr("Load a rules file"), load, [".toml"]))

    @action
    def create(self) -> None:
        rules = self._checked()

        def begin() -> None:
            master = self.station.profile.role == "master"
            games.create_game(self.desk, rules, name=self._name, practice=self._practice, master=master)

        if self.desk.state and Phase.BEFORE < self.desk.phase < Phase.ENDED:
            text = tr("The other devices follow into it. The game that is open now stays saved.")
            self.shell.confirm(
                tr("A game is under way. Begin a new one?"), text, tr("Create game"), begin, danger=True
            )
        else:
            begin()

    def _checked(self) -> Rules:
        rules = replace(self._rules, names=_typed(self._rules.names), teams=_typed(self._rules.teams))
        if len({colour_name(rules, colour).casefold() for colour in COLOURS}) < len(COLOURS):
            raise Refusal("colours_alike")
        if len({team_name(rules, colour).casefold() for colour in COLOURS}) < len(COLOURS):
            raise Refusal("teams_alike")
        return checked_rules(asdict(rules))
