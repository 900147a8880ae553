"""The one-page guides. Words in quotation marks are those on the screens."""

from typing import NamedTuple

from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import clock_text, lines_text, tr


class Section(NamedTuple):
    heading: str
    steps: list[str]


def helper_guide(rules: Rules) -> list[Section]:
    return [
        Section(
            tr("Before the start"),
            [
                tr(
                    "Count the stones in your gutter; there should be {stock}. Set the number and tap"
                    " “That's right”. Your till starts with {gold} gold.",
                    stock=rules.start_stock,
                    gold=rules.till_float,
                ),
            ],
        ),
        Section(
            tr("A trade is two taps"),
            [
                tr("Tap the number of stones, beside “Boy BUYS” or “Boy SELLS”."),
                tr("Do what the screen says: take this, give that. Then tap “Book purchase” or “Book sale”."),
                tr("One trade for each turn in the queue. Stones go in and out at the open end."),
                _example(rules),
            ],
        ),
        Section(
            tr("If something goes wrong"),
            [
                tr("Wrong tap: “Undo” tells you what to hand back."),
                tr("The gutter does not match the screen: tap “Recount”."),
                tr("Gutter empty: he comes back later; never refill it. Gutter full: use the tub."),
                tr("Gold runs low: get more from the leader, then tap “Till” and “Top up”."),
                tr("No connection: just carry on. Nothing is lost."),
                tr(
                    "Tablet dead: tell the leader. On the spare, tap your colour and count the gutter. "
                    "Without a spare, count it and go on with the trade sheet and the price table."
                ),
            ],
        ),
        Section(
            tr("At the end"),
            [
                tr(
                    "Trading goes on after the conch horn and the build stop, until the end. A boy who "
                    "was already being served may finish."
                ),
                tr(
                    "Then count the gutter with “Recount” and the gold with “Till” and “Count the "
                    "till”. Bring the tablet to the leader, switched on."
                ),
            ],
        ),
    ]


def leader_guide(rules: Rules) -> list[Section]:
    return [
        Section(
            tr("The week before"),
            [
                tr("Choose “Master” on the laptop and create the game. Everything below is in the “Menu”."),
                tr("Print the “Print kit”, pack by the list, and run “Device check” on each tablet."),
                tr(
                    "Tap its colour on each tablet, and none on the spare. Pair all five: “Devices” and "
                    "“Show the code” on the laptop, “Connection” and “Enter the code” on the tablet."
                ),
            ],
        ),
        Section(
            tr("Before the start"),
            [
                tr(
                    "Each gutter gets {stock} stones, each till {gold} gold. The helpers count and "
                    "confirm. “Devices” shows who is ready.",
                    stock=rules.start_stock,
                    gold=rules.till_float,
                ),
                tr(
                    "Each district gets {gold} gold, {stones} stones of its colour and {slips} running "
                    "slips. Then tap “Clock” and “Start the clock”.",
                    gold=rules.start_gold,
                    stones=rules.start_stones,
                    slips=rules.slips,
                ),
            ],
        ),
        Section(
            tr("The signals"),
            [
                tr(
                    "{time} left, conch horn: no more rows are paid.",
                    time=clock_text(rules.horn_minutes * MINUTE_MS),
                ),
                tr(
                    "{time} left, build stop: no new floors. Begun floors and roofs may be finished.",
                    time=clock_text(rules.build_stop_minutes * MINUTE_MS),
                ),
                tr("0:00, the end after {minutes} minutes: everything stops.", minutes=rules.minutes),
            ],
        ),
        Section(
            tr("If something goes wrong"),
            [
                tr("No network: the stands carry on. Fetch their trades later with a “USB stick”."),
                tr(
                    "Tablet dead: choose its exchange on the spare and count the gutter. Or go on "
                    "with paper, type it in and book it under “Paper sheets”."
                ),
                tr("Laptop dead: tap “Master” on the spare. The stands send it the game."),
                tr("Whatever does not add up is listed under “Findings”, with what to do."),
            ],
        ),
        Section(
            tr("At the end"),
            [
                tr("Collect the tablets. Enter each city under “Final count”; only finished floors score."),
                tr(
                    "“Ceremony” reveals the ranks. First to fourth win {pallets} pallets.",
                    pallets=", ".join(map(str, rules.pallets)),
                ),
                tr("“Evaluation” checks tills and gutters and saves the report."),
            ],
        ),
    ]


def _example(rules: Rules) -> str:
    """With the default rules: ten stones from forty."""
    zones = rules.zones // 2
    offer = quote(rules, "buy", zones * rules.zone_size, min(zones, 2) * rules.zone_size)
    return tr(
        "The emptier the gutter, the dearer the stone: at stock {stock}, {stones} stones "
        "cost {lines} = {gold} gold. The strip on the gutter gives the same.",
        stock=offer.stock_before,
        stones=offer.stones,
        lines=lines_text(offer.lines),
        gold=offer.total,
    )
