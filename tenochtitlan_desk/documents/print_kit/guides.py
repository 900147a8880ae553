"""The cards for the stands and the leader. Words in quotation marks are those on the screens."""

from typing import NamedTuple

from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import clock_text, gold_text, lines_text, stones_text, tr


class Section(NamedTuple):
    heading: str
    steps: list[str]


def stand_guide(rules: Rules, devices: Devices) -> list[Section]:
    start = tr(
        "Count your gutter: it should hold {stones}. Your till starts with {gold}.",
        stones=stones_text(rules.start_stock),
        gold=gold_text(rules.till_float),
    )
    turn = tr("One trade for each turn in the queue. Stones go in and out at the open end.")
    gutter = tr("Gutter empty: the child comes back later; never refill it. Gutter full: use the tub.")
    end = tr(
        "Trading goes on after the conch horn and the build stop. "
        "At the end, only finish the trade that you have begun."
    )
    if devices == "paper":
        return [
            Section(
                tr("Before the start"), [start, tr("Write this count into the trade sheet's first row.")]
            ),
            Section(
                tr("A trade"),
                [
                    turn,
                    tr("Read the price from the strip on the gutter, or from the price table."),
                    price_example(rules),
                    tr("Hand over stones and gold. Then write one row on the trade sheet."),
                ],
            ),
            Section(
                tr("If something goes wrong"),
                [
                    tr("A mistake: hand everything back, and strike the row out."),
                    gutter,
                    tr("Gold runs low: get more from the leader, and note how much."),
                ],
            ),
            Section(
                tr("At the end"),
                [end, tr("Then write down a last count, and bring sheets and till to the leader.")],
            ),
        ]
    awake = tr("Leave lid or cover open and the power button alone: both send the device to sleep.")
    dead = (
        tr("Phone dead: scan your exchange's code at the leader's with another, and count the gutter.")
        if devices == "phones"
        else tr("Tablet dead: tell the leader. On the spare, tap your colour and count the gutter.")
    )
    return [
        Section(
            tr("Before the start"), [start, tr("Set the number of stones and tap “That's right”."), awake]
        ),
        Section(
            tr("A trade is two taps"),
            [
                tr("Tap the number of stones, beside “Child BUYS” or “Child SELLS”."),
                tr("Do what the screen says: take this, give that. Then tap “Book purchase” or “Book sale”."),
                turn,
                price_example(rules),
            ],
        ),
        Section(
            tr("If something goes wrong"),
            [
                tr("Wrong tap: “Undo” tells you what to hand back."),
                tr("The gutter does not match the screen: tap “Recount”."),
                gutter,
                tr("Gold runs low: get more from the leader, then tap “Till” and “Top up”."),
                tr("No connection: just carry on. Nothing is lost."),
                dead,
                tr("No device left: count the gutter, and go on with the trade sheet and the price table."),
            ],
        ),
        Section(
            tr("At the end"),
            [
                end,
                tr(
                    "Then count the gutter with “Recount” and the gold with “Till” and “Count the "
                    "till”. Bring the device to the leader, switched on."
                ),
            ],
        ),
    ]


def leader_guide(rules: Rules, devices: Devices) -> list[Section]:
    return [
        Section(
            tr("The week before"),
            [
                tr("Choose “Master” on the laptop and create the game. Everything below is in the “Menu”."),
                tr("Print the “Print kit”, pack by the list, and fill in the plan of helpers."),
                *_preparing(devices),
            ],
        ),
        Section(
            tr("Before the start"),
            [
                tr(
                    "Each gutter gets {stones}, each till {gold}. The helpers count both.",
                    stones=stones_text(rules.start_stock),
                    gold=gold_text(rules.till_float),
                ),
                tr(
                    "Each district gets {gold} and {stones} of its colour, each child a running slip. "
                    "Explain the game with the sheet of rules and the building poster.",
                    gold=gold_text(rules.start_gold),
                    stones=stones_text(rules.start_stones),
                ),
                tr(
                    "Plug the laptop in and leave it open: its lid and its power button still send it to sleep."
                ),
                tr("Tap “Clock” and “Start the clock”."),
            ],
        ),
        Section(tr("The signals"), signals(rules)),
        Section(tr("If something goes wrong"), _rescuing(devices)),
        Section(
            tr("At the end"),
            [
                tr("Have each city counted, and enter it under “Final count”. Only finished floors score."),
                tr(
                    "“Ceremony” reveals the ranks. First to fourth win {pallets} pallets.",
                    pallets=", ".join(map(str, rules.pallets)),
                ),
                tr("“Evaluation” checks tills and gutters, and saves the report and the certificates."),
            ],
        ),
    ]


def _preparing(devices: Devices) -> list[str]:
    match devices:
        case "phones":
            return [
                tr(
                    "Connect the laptop to the router and run “Device check”. Try it with one phone, "
                    "as the sheet on joining by phone says."
                )
            ]
        case "tablets":
            return [
                tr(
                    "Run “Device check” on each tablet, then tap its colour, and none on the spare. Pair all "
                    "five: “Devices” and “Show the code” on the laptop, “Connection” and “Enter the code” "
                    "on the tablet."
                )
            ]
        case "paper":
            return [tr("Let the helpers price a few trades from the strips.")]


def _rescuing(devices: Devices) -> list[str]:
    findings = tr("Whatever does not add up is listed under “Findings”, with what to do.")
    paper = tr("Trade sheets can be typed in afterwards and booked under “Paper sheets”.")
    match devices:
        case "phones":
            return [
                tr("No network, or the laptop is off: the stands carry on, and send everything later."),
                tr("Phone dead: show that exchange's code to another phone, or go on with paper."),
                paper,
                findings,
            ]
        case "tablets":
            return [
                tr("No network: the stands carry on. Fetch their trades later with a “USB stick”."),
                tr(
                    "Tablet dead: choose its exchange on the spare and count the gutter, or go on with paper."
                ),
                paper,
                tr("Laptop dead: tap “Master” on the spare. The stands send it the game."),
                findings,
            ]
        case "paper":
            return [tr("A till runs low: top it up from your reserve."), paper, findings]


def signals(rules: Rules) -> list[str]:
    return [
        tr("{time} left, conch horn: no more rows are paid.", time=time_left(rules.horn_minutes)),
        tr(
            "{time} left, build stop: no new floors. Begun floors and roofs may be finished.",
            time=time_left(rules.build_stop_minutes),
        ),
        tr("0:00, the end after {minutes} minutes: everything stops.", minutes=rules.minutes),
    ]


def time_left(minutes: int) -> str:
    return clock_text(minutes * MINUTE_MS)


def price_example(rules: Rules) -> str:
    """With the default rules: ten stones from forty."""
    zones = rules.zones // 2
    offer = quote(rules, "buy", zones * rules.zone_size, min(zones, 2) * rules.zone_size)
    return tr(
        "The emptier the gutter, the dearer the stone. At stock {stock}, the price of {stones} "
        "is {lines} = {gold} gold.",
        stock=offer.stock_before,
        stones=stones_text(offer.stones),
        lines=lines_text(offer.lines),
        gold=offer.total,
    )
