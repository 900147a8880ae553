"""What to pack, worked out from the rules so that nothing can run out."""

from math import ceil

from tenochtitlan_desk.documents.exports.figures import Figures, headings, number_text
from tenochtitlan_desk.rules.building import KINDS, floor_stones, roof_stones
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import colour_name, tr


def packing_list(rules: Rules, brick_mm: float) -> list[Figures]:
    four, columns = len(COLOURS), headings("item", "amount", "purpose")
    run, earned = rules.most_rows * rules.row_stones, rules.most_rows * rules.row_gold
    stones = rules.start_stock + rules.start_stones + run
    roofs = max(
        ceil(four * stones / (floor_stones(rules, kind) * rules.max_floors)) * roof_stones(rules, kind)
        for kind in KINDS
    )
    split = tr(
        "{gutter} in the gutter, {start} in the starter pack, {base} at the base",
        gutter=rules.start_stock,
        start=rules.start_stones,
        base=run,
    )
    gold = [
        (tr("Starter packs"), rules.start_gold, tr("{n} for each district", n=rules.start_gold)),
        (tr("Pay for full rows"), earned, tr("{n} at each base", n=earned)),
        (tr("Change for the tills"), rules.till_float, tr("{n} in each till", n=rules.till_float)),
    ]
    inside = tr("each at least {cm} cm long inside", cm=number_text(ceil(rules.places * brick_mm / 10)))
    return [
        Figures(
            tr("Bricks"),
            columns,
            [
                *((colour_name(rules, colour), stones, split) for colour in COLOURS),
                [
                    tr("Red roof stones"),
                    roofs,
                    tr("enough if every stone ends up in a tall building with a roof"),
                ],
            ],
        ),
        Figures(
            tr("Coins, by their value in gold"),
            columns,
            [
                *((name, four * each, purpose) for name, each, purpose in gold),
                [tr("All gold together"), four * sum(each for _, each, _ in gold), tr("with plenty of ones")],
            ],
        ),
        Figures(
            tr("Equipment"),
            columns,
            [
                [tr("Gutters with strips"), four, inside],
                [tr("Tubs"), four, tr("for stones that no longer fit into the gutter")],
                [tr("Cash boxes"), four + 1, tr("one for each stand and one for the roof stand")],
                [tr("Base plates"), four, tr("one for each district")],
                [tr("Running slips"), four * rules.slips, tr("{n} for each district", n=rules.slips)],
                [tr("Pens"), 3 * four, tr("two at each base, one at each stand")],
                [tr("Price tables, trade sheets"), four, tr("a set for each stand, in case a tablet fails")],
                [tr("Building sheets"), four, tr("one for each district")],
                [tr("Tablets, charged"), four + 1, tr("one for each stand and a spare")],
                [tr("Laptop with charger"), 1, tr("for the leader")],
                [tr("Router or hotspot"), 1, tr("needs no internet")],
                [tr("USB stick"), 1, tr("carries the trades if the network fails")],
                [tr("Horn or whistle"), 1, tr("for the signals")],
                [tr("Pallets to win"), sum(rules.pallets), tr("a tie needs more")],
            ],
        ),
    ]
