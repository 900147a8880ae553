"""Every number of a game, with its default and its limits."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from tenochtitlan_desk.rules.refusal import Refusal

Colour = Literal["blue", "yellow", "green", "white"]
Pricing = Literal["after_move", "own_zone"]
Equipment = Literal["phones", "tablets", "laptop", "paper"]
DEVICES: tuple[Equipment, ...] = get_args(Equipment)
COLOURS: tuple[Colour, ...] = get_args(Colour)
PRICINGS: tuple[Pricing, ...] = get_args(Pricing)
SHADES: dict[Colour, str] = {"blue": "#0B4DA8", "yellow": "#FFC933", "green": "#15602A", "white": "#FFFFFF"}
RED = "#A81616"
PALLETS = "Paletten"

PEOPLE = (2, 100)
"""The leader and one helper at least."""
MOST_STONES = 1_000
MOST_STOCK = 100_000
MOST_GOLD = 1_000_000
LONGEST_COLOUR_NAME = 16
LONGEST_TEAM_NAME = 24
LONGEST_PRIZE = 24
LOOKS = ("names", "shades", "teams", "prize", "roof_name", "roof_shade", "paper_roofs", "ask_district")
"""The settings that change how a game looks, and not how it plays."""
STAFFING = ("people", "device", "exchanges", "base_helpers", "site_helpers", "roof_helpers")
"""Who stands where. Like the looks, this changes no price and no score, so older releases may ignore it."""

_Few = Annotated[int, Meta(ge=0, le=100)]
_Many = Annotated[int, Meta(ge=0, le=10_000)]
_Shade = Annotated[str, Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z")]


class Exchange(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One queue and one box of gold, for one gutter or several."""

    gutters: tuple[Colour, ...]
    device: Equipment | None = None
    people: Annotated[int, Meta(ge=1, le=2)] = 1


class Rules(Struct, frozen=True, kw_only=True):
    """The field names are the keys of a rules file."""

    pricing: Pricing = "after_move"
    zones: Annotated[int, Meta(ge=2, le=24)] = 16
    zone_size: Annotated[int, Meta(ge=1, le=10)] = 5
    start_stock: Annotated[int, Meta(ge=0, le=1_000)] = 38
    till_float: _Many = 300
    till_low: _Many = 60

    boys: Annotated[int, Meta(ge=4, le=400)] = 48
    minutes: Annotated[int, Meta(ge=1, le=600)] = 90
    horn_minutes: _Few = 10
    build_stop_minutes: _Few = 3
    lap_seconds: Annotated[int, Meta(ge=20, le=1_800)] = 210
    """The lap that the other numbers were planned for. It changes no price and no score."""

    slips: Annotated[int, Meta(ge=1, le=100)] = 13
    slip_rows: Annotated[int, Meta(ge=1, le=40)] = 18
    row_stones: _Few = 2
    row_gold: _Few = 1
    start_gold: _Many = 100
    start_stones: _Few = 3

    layers: Annotated[int, Meta(ge=1, le=10)] = 3
    max_floors: Annotated[int, Meta(ge=1, le=5)] = 3
    house_points: _Few = 2
    villa_points: _Few = 6
    palace_points: _Few = 10
    house_roof_stones: _Few = 2
    villa_roof_stones: _Few = 4
    palace_roof_stones: _Few = 6
    house_roof_bonus: _Few = 1
    villa_roof_bonus: _Few = 2
    palace_roof_bonus: _Few = 3
    roof_stone_price: _Few = 5
    palace_spread: _Few = 20
    house_spread: _Few = 50
    pallets: tuple[_Few, _Few, _Few, _Few] = (5, 3, 1, 0)

    names: dict[Colour, Annotated[str, Meta(min_length=1, max_length=LONGEST_COLOUR_NAME)]] = {}
    shades: dict[Colour, _Shade] = {}
    teams: dict[Colour, Annotated[str, Meta(min_length=1, max_length=LONGEST_TEAM_NAME)]] = {}
    prize: Annotated[str, Meta(max_length=LONGEST_PRIZE)] = PALLETS
    """What `pallets` counts. Empty for a game with no prize."""
    roof_name: Annotated[str, Meta(max_length=LONGEST_COLOUR_NAME)] = ""
    roof_shade: _Shade = RED
    paper_roofs: bool = False
    ask_district: bool = False

    # What is left open here, `posts.staffed` fills in.
    people: Annotated[int, Meta(ge=PEOPLE[0], le=PEOPLE[1])] | None = None
    device: Equipment = "phones"
    """Of the exchanges that name none."""
    exchanges: tuple[Exchange, ...] = ()
    base_helpers: _Few | None = None
    """For all four bases. With fewer than four, children keep them."""
    site_helpers: _Few | None = None
    """With none, the leader keeps the site."""
    roof_helpers: _Few | None = None
    """With none, whoever keeps the site sells the roofs."""

    @property
    def people_posted(self) -> int:
        """The leader, and the helpers whose post is named."""
        away = (self.base_helpers, self.site_helpers, self.roof_helpers)
        return 1 + sum(exchange.people for exchange in self.exchanges) + sum(filter(None, away))

    @property
    def places(self) -> int:
        """How many stones fit into a gutter; more go into the overflow tub."""
        return self.zones * self.zone_size

    @property
    def most_rows(self) -> int:
        return self.slips * self.slip_rows

    @property
    def most_bricks(self) -> int:
        """Of one colour, once every slip is full."""
        return self.start_stock + self.start_stones + self.most_rows * self.row_stones

    def shade(self, colour: Colour) -> str:
        return self.shades.get(colour, SHADES[colour])


def limits() -> dict[str, tuple[int, int]]:
    """The lowest and highest value of each whole-number setting."""
    return {
        field.name: (hint[1].ge, hint[1].le)
        for field in msgspec.structs.fields(Rules)
        if len(hint := get_args(field.type)) == 2 and hint[0] is int
    }


def checked_rules(values: Mapping[str, object]) -> Rules:
    """The defaults with `values` laid over them. A wrong key or value is refused by name."""
    for key in values:
        if key not in Rules.__struct_fields__:
            raise Refusal("setting_unknown", key=key)
    try:
        rules = msgspec.convert(values, Rules)
    except msgspec.ValidationError as error:
        key = re.findall(r"`\$\.(\w+)", str(error))[-1]
        raise _wrong_value(key, values[key]) from None
    if not rules.build_stop_minutes <= rules.horn_minutes < rules.minutes:
        raise Refusal(
            "signals_out_of_order",
            minutes=rules.minutes,
            horn=rules.horn_minutes,
            stop=rules.build_stop_minutes,
        )
    if len({name.strip().casefold() for name in rules.names.values()} - {""}) < len(rules.names):
        raise _wrong_value("names", values["names"])
    if not _teams_apart(rules):
        raise _wrong_value("teams", values["teams"])
    for key in ("prize", "roof_name"):
        if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", getattr(rules, key)):
            raise _wrong_value(key, values[key])
    _check_staffing(rules, values.get("exchanges", ()))
    return rules


def _check_staffing(rules: Rules, written: object) -> None:
    gutters = sorted(colour for exchange in rules.exchanges for colour in exchange.gutters)
    keys = {key for exchange in msgspec.to_builtins(written) for key in exchange}
    if rules.exchanges and not (
        gutters == sorted(COLOURS)
        and all(exchange.gutters for exchange in rules.exchanges)
        and keys <= set(Exchange.__struct_fields__)
    ):
        raise _wrong_value("exchanges", msgspec.to_builtins(written))
    if rules.people is not None and (needed := rules.people_posted + (not rules.exchanges)) > rules.people:
        raise Refusal("people_too_few", people=rules.people, needed=needed)


def _teams_apart(rules: Rules) -> bool:
    """No team's name is blank, breaks a line, or also names another team or another team's bricks."""
    for colour, team in rules.teams.items():
        others = {
            name.strip().casefold()
            for names in (rules.teams, rules.names)
            for other, name in names.items()
            if other != colour
        }
        if team.strip().casefold() in {"", *others} or team.splitlines() != [team]:
            return False
    return True


def _as_typed(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} = {_as_typed(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_typed, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)


def _wrong_value(key: str, value: object) -> Refusal:
    shown = _as_typed(value)[:80]
    match key:
        case "pricing":
            return Refusal("setting_pricing", value=shown)
        case "pallets":
            return Refusal("setting_pallets", value=shown)
        case "names":
            return Refusal("setting_names", value=shown, longest=LONGEST_COLOUR_NAME)
        case "teams":
            return Refusal("setting_teams", value=shown, longest=LONGEST_TEAM_NAME)
        case "shades":
            return Refusal("setting_shades", value=shown)
        case "exchanges":
            return Refusal("setting_exchanges", value=shown)
        case "prize" | "roof_name":
            longest = LONGEST_PRIZE if key == "prize" else LONGEST_COLOUR_NAME
            return Refusal("setting_text", key=key, value=shown, longest=longest)
    choices = {"device": " / ".join(map(_as_typed, DEVICES)), "roof_shade": f'"{RED}"'}
    if allowed := (choices | dict.fromkeys(("paper_roofs", "ask_district"), "true / false")).get(key):
        return Refusal("setting_choice", key=key, value=shown, allowed=allowed)
    low, high = (limits() | {"people": PEOPLE}).get(key, (0, 100))
    return Refusal("setting_out_of_range", key=key, value=shown, low=low, high=high)
