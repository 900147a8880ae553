"""All that the plan's questions leave out: names, colours, the price rule, every number, and rules files."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk.games import LONGEST_NAME
from tenochtitlan_desk.documents.print_kit.packing import roofs_warning
from tenochtitlan_desk.rules import settings
from tenochtitlan_desk.rules.building import KINDS
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, PRICINGS, RED, SHADES, Colour, Pricing, Rules, limits
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.guesses import GuessesPage
from tenochtitlan_desk.screens.planning.preparation import Preparation
from tenochtitlan_desk.screens.planning.questions import Pick
from tenochtitlan_desk.wording import (
    colour_name,
    gold_text,
    lines_text,
    lookup,
    pricing_name,
    setting_name,
    tr,
)

_EXAMPLE_STOCK, _EXAMPLE_LOT = 40, 10
_PALLETS = [f"pallets{rank}" for rank in range(1, len(COLOURS) + 1)]
_GROUPS = {
    "often": ("row_stones", "row_gold", "slips", "start_gold"),
    "running": ("slip_rows", "start_stones"),
    "time": ("minutes", "horn_minutes", "build_stop_minutes"),
    "exchange": ("start_stock", "zones", "zone_size", "till_float", "till_low"),
    "building": ("layers", "max_floors", *(f"{kind}_points" for kind in KINDS)),
    "roofs": ("roof_stone_price", *(f"{kind}_roof_{what}" for what in ("stones", "bonus") for kind in KINDS)),
    "prize": tuple(_PALLETS),
    "thumb": ("palace_spread", "house_spread"),
}
"""Every number but the children and the lap, which only the plan asks for."""


class _Group(Struct, frozen=True):
    title: str
    numbers: list[Pick]


class _Text(Struct, frozen=True):
    text: str
    placeholder: str
    longest: int


class _Colour(Struct, frozen=True):
    key: Colour
    bricks: _Text
    team: _Text
    shades: list[Pick]


class _View(Struct, frozen=True):
    name: _Text
    prize: _Text
    switches: list[Pick]
    example: str
    pricings: list[Pick]
    colours: list[_Colour]
    roofs: list[Pick]
    warning: str
    groups: list[_Group]


def _palette() -> list[tuple[str, str]]:
    """Bricks that a camp may have."""
    others = [
        ("#FFA94D", tr("Orange")),
        ("#5B2A86", tr("Purple")),
        ("#C9C9C9", tr("Grey")),
        ("#1B1712", tr("Black")),
    ]
    return [
        *((SHADES[colour], colour_name(None, colour)) for colour in COLOURS),
        *others,
        (RED, lookup("roofs.red")),
    ]


def _shades(chosen: str) -> list[Pick]:
    return [
        Pick(str(index), name, selected=(same := shade == chosen.upper()), shade=shade if same else "")
        for index, (shade, name) in enumerate(_palette())
    ]


def _number(rules: Rules, key: str) -> int:
    return rules.pallets[_PALLETS.index(key)] if key in _PALLETS else cast("int", getattr(rules, key))


def _number_name(key: str) -> str:
    return tr("Prizes for rank {rank}", rank=key[-1]) if key in _PALLETS else setting_name(key)


def _number_key(rules: Rules, key: str) -> Pick:
    value = _number(rules, key)
    return Pick(
        key, str(value), _number_name(key), tone="plain" if value == _number(Rules(), key) else "warning"
    )


def _pricing(rules: Rules, pricing: Pricing) -> Pick:
    offer = quote(replace(rules, pricing=pricing), "buy", _EXAMPLE_STOCK, _EXAMPLE_LOT)
    detail = f"{lines_text(offer.lines)} = {gold_text(offer.total)}"
    return Pick(pricing, pricing_name(pricing), detail, selected=pricing == rules.pricing)


class PlanSettingsPage(Page):
    needs_game = False

    def __init__(self, shell: Shell, prepared: Preparation, closed: Callable[[], None]) -> None:
        super().__init__(shell)
        self._prepared, self._closed = prepared, closed

    def title(self) -> str:
        return tr("More settings")

    def view(self) -> _View:
        prepared, rules = self._prepared, self._prepared.rules
        example = tr(
            "Price rule. Example: {stock} stones lie in the gutter and a child buys {lot}.",
            stock=_EXAMPLE_STOCK,
            lot=_EXAMPLE_LOT,
        )
        return _View(
            name=_Text(prepared.name, tr("Name of the game (optional)"), LONGEST_NAME),
            prize=_Text(
                rules.prize, tr("A district's prize, such as a bag of sweets"), settings.LONGEST_PRIZE
            ),
            switches=[
                Pick("real", tr("Real game"), selected=not prepared.practice),
                Pick("practice", tr("Practice game"), selected=prepared.practice),
                Pick(
                    "askDistrict",
                    setting_name("ask_district"),
                    tr("yes") if rules.ask_district else tr("no"),
                    selected=rules.ask_district,
                ),
            ],
            example=f"{example} {lookup(f'pricing_rule.{rules.pricing}')}",
            pricings=[_pricing(rules, pricing) for pricing in PRICINGS],
            colours=[
                _Colour(
                    key=colour,
                    bricks=_Text(rules.names.get(colour, ""), name, settings.LONGEST_COLOUR_NAME),
                    team=_Text(
                        rules.teams.get(colour, ""),
                        tr("District {name}", name=name),
                        settings.LONGEST_TEAM_NAME,
                    ),
                    shades=_shades(rules.shade(colour)),
                )
                for colour in COLOURS
                for name in [colour_name(rules, colour)]
            ],
            roofs=[
                *_shades("" if rules.paper_roofs else rules.roof_shade),
                Pick(str(len(_palette())), lookup("books_on.paper"), selected=rules.paper_roofs),
            ],
            warning=roofs_warning(rules),
            groups=[
                _Group(lookup(f"numbers.{group}"), [_number_key(rules, key) for key in keys])
                for group, keys in _GROUPS.items()
            ],
        )

    @action
    def write(self, key: Literal["name", "prize"], text: str) -> None:
        if key == "name":
            self._prepared.name = text
        else:
            self._prepared.change(prize=text)

    @action
    def write_for(self, key: Literal["names", "teams"], colour: Colour, text: str) -> None:
        self._prepared.change(**{key: {**getattr(self._prepared.rules, key), colour: text}})

    @action
    def name_animals(self) -> None:
        self._prepared.change(teams={colour: lookup(f"animals.{colour}") for colour in COLOURS})

    @action
    def switch_to(self, key: Literal["real", "practice", "askDistrict"]) -> None:
        if key == "askDistrict":
            self._prepared.change(ask_district=not self._prepared.rules.ask_district)
        else:
            self._prepared.practice = key == "practice"

    @action
    def set_pricing(self, pricing: Pricing) -> None:
        prepared = self._prepared
        prepared.change(pricing=pricing)
        prepared.wish = replace(prepared.wish, pricing=pricing)
        prepared.forget_answer(prepared.numbers)

    @action
    def shade_colour(self, colour: Colour, index: Index) -> None:
        """A name that only said the old shade follows to the new one."""
        rules, (shade, name) = self._prepared.rules, _palette()[index]
        names, shades = dict(rules.names), {**rules.shades, colour: shade}
        if colour_name(rules, colour) in dict(_palette()).values():
            names[colour] = "" if shade == SHADES[colour] else name
        self._prepared.change(
            names=names, shades={key: own for key, own in shades.items() if own != SHADES[key]}
        )

    @action
    def shade_roofs(self, index: Index) -> None:
        """After the palette comes paper."""
        shade, name = [*_palette(), (RED, "")][index]
        self._prepared.change(roof_shade=shade, roof_name="" if shade == RED else name, paper_roofs=not name)

    @action
    def ask_number(self, key: str) -> None:
        prepared, (low, high) = self._prepared, limits().get(key, (0, 100))

        def done(value: int) -> None:
            if not low <= value <= high:
                raise Refusal("number_out_of_range", name=_number_name(key), low=low, high=high)
            if key in _PALLETS:
                prepared.change(
                    pallets=tuple(value if k == key else _number(prepared.rules, k) for k in _PALLETS)
                )
            else:
                prepared.take(replace(prepared.rules, **{key: value}))

        hint = tr("From {low} to {high}. Usually {usual}.", low=low, high=high, usual=_number(Rules(), key))
        initial = _number(prepared.rules, key)
        self.shell.ask(number_keypad(_number_name(key), done, initial=initial, hint=lambda _: hint))

    @action
    def show_guesses(self) -> None:
        self.shell.show(GuessesPage(self.shell, self._prepared))

    @action
    def load_file(self) -> None:
        from tenochtitlan_desk.documents.rules_file import read_rules

        def load(path: Path) -> None:
            self._prepared.take(read_rules(path))
            self.shell.tell(tr("Rules loaded from {file}.", file=path.name))

        self.shell.ask(FileChooser(self.shell, tr("Load a rules file"), load, [".toml"]))

    @action
    def done(self) -> None:
        self.shell.back()

    def close(self) -> None:
        self._closed()
