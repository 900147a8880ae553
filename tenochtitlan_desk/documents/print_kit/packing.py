"""What to pack for this group and these devices."""

from math import ceil

from tenochtitlan_desk.documents.exports.figures import Cell, Figures, headings, number_text
from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.documents.print_kit.amounts import Coins, fewest_coins, small_change
from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.documents.print_kit.staffing import staff
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import colour_name, tr

_FOUR = len(COLOURS)


def packing_list(rules: Rules, brick_mm: float, devices: Devices) -> list[tuple[Figures, str]]:
    """Each table with the note below it."""
    columns = headings("item", "amount", "purpose")
    equipment = [*_equipment(rules, brick_mm, devices), *_devices(devices)]
    return [
        (Figures(tr("Bricks"), columns, _bricks(rules)), _bricks_note(rules)),
        (Figures(tr("Coins, by their value in gold"), columns, _gold(rules)), ""),
        (Figures(tr("Equipment"), columns, equipment), _slips_note(rules)),
    ]


def _bricks(rules: Rules) -> list[list[Cell]]:
    split = tr(
        "{gutter} in the gutter, {start} in the starter pack, {base} at the base",
        gutter=rules.start_stock,
        start=rules.start_stones,
        base=amounts.rows_run(rules) * rules.row_stones,
    )
    rows: list[list[Cell]] = [[colour_name(rules, c), amounts.bricks(rules), split] for c in COLOURS]
    enough = tr("enough if every stone ends up in a tall building with a roof")
    return [*rows, [tr("Red roof stones"), amounts.roof_bricks(rules), enough]]


def _bricks_note(rules: Rules) -> str:
    if amounts.bricks(rules) == rules.most_bricks:
        return ""
    return tr(
        "This is enough while a lap takes {minutes} minutes or more. If your yard is smaller, pack up to "
        "{most} of each colour and more gold for the bases: that fills every slip.",
        minutes=amounts.FASTEST_LAP_MINUTES,
        most=rules.most_bricks,
    )


def _gold(rules: Rules) -> list[list[Cell]]:
    pay = fewest_coins(rules.row_gold).times(amounts.rows_run(rules))
    reserve, roofs = fewest_coins(amounts.till_reserve(rules)), small_change(amounts.roof_change(rules))
    start, change = small_change(rules.start_gold), small_change(rules.till_float)
    purses = [
        (tr("Starter packs"), _FOUR, start, tr("{n} for each district", n=start.gold)),
        (tr("Pay for full rows"), _FOUR, pay, tr("{n} at each base", n=pay.gold)),
        (tr("Change for the tills"), _FOUR, change, tr("{n} in each till", n=change.gold)),
        (tr("Change for the roof stand"), 1, roofs, tr("{n} in its till", n=roofs.gold)),
        (tr("Reserve with the leader"), _FOUR, reserve, tr("{n} for each till", n=reserve.gold)),
    ]
    rows: list[list[Cell]] = [
        [name, count * coins.gold, f"{where}: {_coins_text(coins)}" if coins.gold else ""]
        for name, count, coins, where in purses
    ]
    together = Coins(*map(sum, zip(*(coins.times(count) for _, count, coins, _ in purses), strict=True)))
    return [*rows, [tr("All gold together"), together.gold, _coins_text(together)]]


def _coins_text(coins: Coins) -> str:
    named = ((coins.ones, tr("ones")), (coins.fives, tr("fives")), (coins.tens, tr("tens")))
    return ", ".join(f"{count} {name}" for count, name in named if count)


def _equipment(rules: Rules, brick_mm: float, devices: Devices) -> list[list[Cell]]:
    inside = tr("each at least {cm} cm long inside", cm=number_text(ceil(rules.places * brick_mm / 10)))
    needed = staff(rules, devices)
    return [
        [tr("Gutters with strips"), _FOUR, inside],
        [tr("Tubs"), _FOUR, tr("for stones that no longer fit into the gutter")],
        [tr("Cash boxes"), _FOUR + 1, tr("one for each stand and one for the roof stand")],
        [tr("Base plates"), _FOUR, tr("one for each district")],
        [tr("Running slips"), _FOUR * rules.slips, tr("{n} for each district", n=rules.slips)],
        [tr("Signs, cards and sheets"), 1, tr("the printed kit, with scissors, glue and tape")],
        [tr("Pens"), needed.total + _FOUR, tr("one for each helper, and some to spare")],
        [tr("Horn or whistle"), 1, tr("for the signals")],
        [tr("Pallets to win"), sum(rules.pallets), tr("a tie needs more")],
    ]


def _devices(devices: Devices) -> list[list[Cell]]:
    laptop: list[Cell] = [tr("Laptop with charger"), 1, tr("for the leader")]
    match devices:
        case "phones":
            return [
                laptop,
                [tr("Wi-Fi router"), 1, tr("needs no internet; only helpers get its password")],
                [tr("Phones, charged"), _FOUR + 1, tr("one for each stand and a spare")],
                [tr("Power banks with cables"), 2, tr("the screens stay on for the whole game")],
                [tr("USB stick"), 1, tr("for a copy of the game")],
            ]
        case "tablets":
            return [
                laptop,
                [tr("Router or hotspot"), 1, tr("needs no internet")],
                [tr("Tablets, charged"), _FOUR + 1, tr("one for each stand and a spare")],
                [tr("USB stick"), 1, tr("carries the trades if the network fails")],
            ]
        case "paper":
            return [
                [tr("Laptop with charger"), 1, tr("for the clock, the final count and the ceremony")],
                [tr("Clipboards"), 2 * _FOUR, tr("for the trade sheets and the building sheets")],
            ]


def _slips_note(rules: Rules) -> str:
    if (children := amounts.district_size(rules)) <= rules.slips:
        return ""
    return tr(
        "A district has up to {children} children, and fewer slips than that. Let them take turns, "
        "or create the game with more slips.",
        children=children,
    )
