"""The cards for base, site, roof stand and counters, and the steps for joining by phone.

None of these stations needs a device. Words in quotation marks are those on the screens.
"""

from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.documents.print_kit.devices import Devices
from tenochtitlan_desk.documents.print_kit.guides import Section, signals, time_left
from tenochtitlan_desk.rules.building import KINDS, colour_count, floor_stones, roof_price, roof_stones
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import gold_text, kind_name, stones_text, tr, trn


def base_guide(rules: Rules, devices: Devices) -> list[Section]:
    return [
        Section(
            tr("Before the start"),
            [
                tr(
                    "Give your district its starter pack: {gold} and {stones}.",
                    gold=gold_text(rules.start_gold),
                    stones=stones_text(rules.start_stones),
                ),
                trn(
                    "You have {n} running slip, and there are no more.",
                    "Each child gets a running slip. You have {n}, and there are no more.",
                    rules.slips,
                ),
            ],
        ),
        Section(
            tr("A child from another district comes"),
            [tr("Make one mark in your district's column, in the first row that is not full yet.")],
        ),
        Section(
            tr("A child from your district comes"),
            [
                tr(
                    "Does a row have all three marks? Strike it out, and give {stones} and {gold}.",
                    stones=stones_text(rules.row_stones),
                    gold=gold_text(rules.row_gold),
                ),
                tr("Is the slip full on both sides? Swap it for a new one while you have any."),
            ],
        ),
        *_with_device(
            devices,
            tr("Tap “Row is full” for each row that you pay, and “Issue a slip” for each slip."),
            tr("Wrong tap: “Undo” tells you what to take back."),
        ),
        Section(
            tr("At the end"),
            [
                signals(rules)[0],
                tr("Pack up, go to the building site, and count another district's city after the end."),
            ],
        ),
    ]


def site_guide(rules: Rules, devices: Devices) -> list[Section]:
    kinds = [
        tr(
            "{kind}: {colours} colours, so {stones} stones for a floor.",
            kind=kind_name(kind),
            colours=colour_count(kind),
            stones=floor_stones(rules, kind),
        )
        for kind in KINDS
    ]
    return [
        Section(
            tr("What may be built"),
            [
                tr(
                    "Each district builds on its own base plate. A floor takes {stones} of each of the "
                    "building's colours.",
                    stones=stones_text(rules.layers),
                ),
                *kinds,
            ],
        ),
        Section(
            tr("What you watch for"),
            [
                tr("All floors of a building have the same colours."),
                height_limit(rules),
                tr("A roof needs a finished floor. After the roof, no more floors are added."),
                tr("Built is built: nothing is torn down or rebuilt."),
            ],
        ),
        *_with_device(
            devices,
            tr("A new building: tap the district, then its colours."),
            tr("Later, tap the building and “Floor finished”, “Begin floor” or “Sell roof”."),
        ),
        Section(tr("At the end"), signals(rules)[1:]),
    ]


def roof_guide(rules: Rules, devices: Devices) -> list[Section]:
    prices = [
        tr(
            "{kind}: take {gold}, give {stones}.",
            kind=kind_name(kind),
            gold=gold_text(roof_price(rules, kind)),
            stones=trn("{n} roof stone", "{n} roof stones", roof_stones(rules, kind)),
        )
        for kind in KINDS
    ]
    return [
        Section(
            tr("Before the start"),
            [
                tr(
                    "Set up beside the building site, with the red roof stones, the sheet of roof prices "
                    "and {gold} of change.",
                    gold=gold_text(amounts.roof_change(rules)),
                )
            ],
        ),
        Section(
            tr("Selling a roof"),
            [
                tr("Ask which building it is for, and count its colours: 2 a house, 3 a villa, 4 a palace."),
                tr("A roof needs a finished floor. After the roof, no more floors are added."),
                *prices,
                tr("The price never changes, and you buy nothing back."),
            ],
        ),
        *_with_device(devices, tr("On the site's screen, tap the building and “Sell roof”.")),
        Section(
            tr("At the end"),
            [
                tr(
                    "Roofs are still sold after the build stop at {time}, until the end. "
                    "Then bring your till to the leader.",
                    time=time_left(rules.build_stop_minutes),
                )
            ],
        ),
    ]


def counters_guide(rules: Rules, devices: Devices) -> list[Section]:
    return [
        Section(
            tr("Before you count"),
            [
                tr("Wait for the end. From then on nobody touches a base plate."),
                tr("Count a district that is not your own, from one side of the plate to the other."),
            ],
        ),
        Section(
            tr("For each building"),
            [
                tr("Count its colours, without the roof: 2 a house, 3 a villa, 4 a palace."),
                tr(
                    "Count its finished floors. A floor is finished with {stones} of each colour; "
                    "a begun one scores nothing.",
                    stones=stones_text(rules.layers),
                ),
                tr("Look whether it has a roof."),
                tr("Fill in one row of the building sheet. You need not add up any points."),
            ],
        ),
        *_with_device(
            devices,
            tr("In place of the sheet: choose the district, and tap the right field once for each building."),
            tr("Only “Save count” makes it count."),
        ),
        Section(
            tr("At the end"),
            [
                tr("Count the buildings on the plate once more, and compare."),
                tr("Report to the leader, and tell the children nothing yet."),
            ],
        ),
    ]


def phone_guide() -> list[Section]:
    return [
        Section(
            tr("Get the phone ready"),
            [
                tr("Switch flight mode on, and then Wi-Fi. Otherwise the phone looks for the internet."),
                tr("Join the game's Wi-Fi. The leader has the password; the children must not get it."),
                tr(
                    "Set the screen lock to never, and make the screen bright. The power button still locks it."
                ),
            ],
        ),
        Section(
            tr("Take your station"),
            [
                tr("The leader shows your station's code on the laptop."),
                tr("Scan it with the camera app. A scanner app or a private tab would forget your trades."),
                tr("Tap the large key on the page that opens. At an exchange, count the gutter next."),
                tr("Try it out: close the tab and scan again. The laptop must show the same phone."),
            ],
        ),
        Section(
            tr("During the game"),
            [
                tr("No connection: just carry on. Nothing is lost."),
                tr("Do not reload the page. If you did and see an error, go back and tap the large key."),
                tr("At the end, come to the laptop with the page open, until the leader has everything."),
            ],
        ),
    ]


def height_limit(rules: Rules) -> str:
    return trn("A building has only {n} floor.", "A building has at most {n} floors.", rules.max_floors)


def _with_device(devices: Devices, *steps: str) -> list[Section]:
    return [] if devices == "paper" else [Section(tr("If you have a device (not needed)"), list(steps))]
