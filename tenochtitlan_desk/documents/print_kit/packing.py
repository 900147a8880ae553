"""What to pack for this plan."""

from tenochtitlan_desk.documents.exports.figures import Cell, Figures, headings
from tenochtitlan_desk.documents.print_kit import amounts, staffing
from tenochtitlan_desk.documents.print_kit.contents import Needs, needs
from tenochtitlan_desk.rules.gold import Pieces, Place, all_pieces, purses
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, prize_name, roof_name, tr

_FOUR = len(COLOURS)


def packing_list(rules: Rules, brick_mm: float) -> list[tuple[Figures, str]]:
    """Each table with the note below it."""
    columns, needed = headings("item", "amount", "purpose"), needs(rules, brick_mm)
    equipment = [*_equipment(rules, needed), *_devices(rules)]
    gold = tr(
        "Coins, chips or the play money ({pages} pages). The bases swap ten ones for a ten, "
        "and the leader evens out the boxes.",
        pages=needed.money_pages,
    )
    return [
        (Figures(tr("Bricks"), columns, _bricks(rules, needed)), _bricks_note(rules)),
        (Figures(tr("Pieces of gold"), columns, _gold(rules)), gold),
        (Figures(tr("Equipment"), columns, equipment), _slips_note(rules)),
    ]


def roofs_warning(rules: Rules) -> str:
    """By shade or by name: red bricks may have been named and left white on the screen."""
    roofs = {rules.roof_shade.casefold(), roof_name(rules).casefold()}
    for colour in () if rules.paper_roofs else COLOURS:
        if roofs & {rules.shade(colour).casefold(), colour_name(rules, colour).casefold()}:
            return tr(
                "The roofs look like the bricks {name}. Choose another colour or paper for them.",
                name=colour_name(rules, colour),
            )
    return ""


def pieces_text(pieces: Pieces) -> str:
    named = ((pieces.ones, tr("ones")), (pieces.fives, tr("fives")), (pieces.tens, tr("tens")))
    return ", ".join(f"{count} {name}" for count, name in named if count)


def _bricks(rules: Rules, needed: Needs) -> list[list[Cell]]:
    split = tr(
        "{gutter} in the gutter, {start} in the starter pack, {base} at the base",
        gutter=rules.start_stock,
        start=rules.start_stones,
        base=amounts.rows_run(rules) * rules.row_stones,
    )
    rows: list[list[Cell]] = [[colour_name(rules, c), amounts.bricks(rules), split] for c in COLOURS]
    enough = tr("enough if every stone ends up in a tall building with a roof")
    if rules.paper_roofs:
        return [*rows, [tr("Paper roofs"), needed.roofs, enough]]
    return [*rows, [tr("Roof stones ({colour})", colour=roof_name(rules)), needed.roof_bricks, enough]]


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
    names: dict[Place, str] = {
        "starter": tr("Each starter pack"),
        "base": tr("Each base"),
        "roofs": tr("Change for the roof stand"),
        "reserve": tr("Reserve with the leader"),
    }
    held = {
        names.get(purse.place)
        or tr("Exchange {name}", name=" + ".join(colour_name(rules, c) for c in purse.colours)): purse.pieces
        for purse in purses(rules)
    }
    held[tr("All gold together")] = all_pieces(rules)
    return [
        [name, pieces.number, f"{pieces_text(pieces)} = {gold_text(pieces.gold)}"]
        for name, pieces in held.items()
        if pieces.number
    ]


def _equipment(rules: Rules, needed: Needs) -> list[list[Cell]]:
    inside = tr("each at least {cm} cm long inside: cable duct or folded card", cm=needed.gutter_cm)
    rows: list[list[Cell]] = [
        [tr("Box lids, A4"), needed.mats, tr("one for each gutter mat")]
        if needed.mats
        else [tr("Gutters with strips"), _FOUR, inside],
        [tr("Tubs or bowls"), _FOUR, tr("for stones that no longer fit into the gutter")],
        [
            tr("Cash boxes"),
            len(staffing.exchanges(rules)) + 1,
            tr("one for each exchange, and one for the roofs"),
        ],
        [tr("Base plates"), _FOUR, tr("one for each district")],
        [tr("Running slips"), _FOUR * rules.slips, tr("{n} for each district", n=rules.slips)],
        [tr("Pens"), staffing.people(rules) + _FOUR, tr("with scissors and tape for the printed pages")],
        [tr("Horn or whistle"), 1, tr("for the signals")],
    ]
    prize: list[Cell] = [prize_name(rules), sum(rules.pallets), tr("to be won; a tie needs more")]
    return [*rows, prize] if prize_name(rules) and any(rules.pallets) else rows


def _devices(rules: Rules) -> list[list[Cell]]:
    used = staffing.devices(rules)
    phones, tablets, paper = used.count("phones"), used.count("tablets"), used.count("paper")
    spare = tr("one of them is a spare")
    rows: list[tuple[str, int, str]] = [
        (tr("Laptop with charger"), 1, tr("for the clock, the final count and the ceremony")),
        (
            tr("Router or hotspot"),
            min(phones + tablets, 1),
            tr("needs no internet; only helpers get its password"),
        ),
        (tr("Phones, charged"), phones and phones + 1, spare),
        (tr("Power banks with cables"), (phones + 1) // 2, tr("the screens stay on for the whole game")),
        (tr("Tablets, charged"), tablets and tablets + 1, spare),
        (tr("USB stick"), min(phones + tablets, 1), tr("for a copy of the game")),
        (tr("Clipboards"), paper, tr("for the price tables, and trade sheets if you keep any")),
    ]
    return [list(row) for row in rows if row[1]]


def _slips_note(rules: Rules) -> str:
    if (children := amounts.district_size(rules)) <= rules.slips:
        return ""
    return tr(
        "A district has up to {children} children, and fewer slips than that. Let them take turns, "
        "or create the game with more slips.",
        children=children,
    )
