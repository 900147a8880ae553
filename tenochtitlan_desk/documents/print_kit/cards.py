"""The cards for bases, site, roof stand and counters. None of these posts needs a device."""

from tenochtitlan_desk.documents.print_kit import staffing
from tenochtitlan_desk.documents.print_kit.guides import (
    Section,
    about,
    bricks_text,
    district_text,
    height_limit,
    signals,
    time_left,
)
from tenochtitlan_desk.rules.building import KINDS, colour_count, floor_stones, roof_price, roof_stones
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import gold_text, kind_name, roof_name, stones_text, team_name, tr, trn


def base_guide(rules: Rules, post: Post, district: Colour) -> list[Section]:
    task = about(
        tr(
            "You keep the base of district {name}, mark the laps and pay for them.",
            name=district_text(rules, district),
        )
    )
    sections = [
        Section(
            tr("Before the start"),
            [
                tr(
                    "Give your district its starter pack: {gold} and {stones}.",
                    gold=gold_text(rules.start_gold),
                    stones=bricks_text(rules, rules.start_stones, district),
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
            [
                tr(
                    "Make one mark on its slip in the column {name}, in the first row that is not full. Is your "
                    "mark there already? Then it must go to the other bases first.",
                    name=team_name(rules, district),
                )
            ],
        ),
        Section(
            tr("A child from your district comes"),
            [
                tr(
                    "Does a row have all three marks? Strike it out, and give {stones} and {gold}.",
                    stones=bricks_text(rules, rules.row_stones, district),
                    gold=gold_text(rules.row_gold),
                ),
                tr(
                    "Is the slip full? Swap it for a new one. If you have none left, the child trades and builds, "
                    "or takes turns on another child's slip."
                ),
                tr(
                    "Short of ones? Give the children a ten for ten ones. If the gold runs out, send a child to "
                    "the leader."
                ),
            ],
        ),
    ]
    if not post.people:
        turns = [
            tr("One of you is always here. When the leader calls a change, the next child takes over."),
            tr("Pay only full rows, also to your friends. If you disagree, ask a helper."),
        ]
        return [
            task,
            Section(tr("You keep the base in turns"), turns),
            *sections,
            Section(tr("At the end"), signals(rules)[:1]),
        ]
    counting = tr(
        "Then take your box and your gold to the leader. After the end, count the city of district "
        "{name} at the building site. Note for each building its colours (without the roof), its "
        "finished floors ({stones} of each colour) and whether it has a roof, and give that to the "
        "leader.",
        name=district_text(rules, COLOURS[COLOURS.index(district) - 1]),
        stones=stones_text(rules.layers),
    )
    return [
        task,
        *sections,
        *_with_device(
            rules,
            tr("Tap “Row is full” for each row that you pay, and “Issue a slip” for each slip."),
            tr("Wrong tap: “Undo” tells you what to take back."),
        ),
        Section(tr("At the end"), [signals(rules)[0], counting]),
    ]


def rounds_guide(rules: Rules) -> list[Section]:
    steps = [
        tr("Older children keep the bases. Walk from one to the next, and settle what they cannot."),
        tr("See that someone is always there, and that they change when the leader calls."),
        tr("Look at a slip now and then: only rows with all three marks are paid, and then struck out."),
        tr("If a base runs out of ones, fetch some from the leader."),
    ]
    task = about(
        tr("A lap is a mark from each of the three other bases, and the child's own base pays for it.")
    )
    return [task, Section(tr("During the game"), steps), Section(tr("At the end"), signals(rules))]


def site_guide(rules: Rules) -> list[Section]:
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
        about(
            tr("You keep the building site: lay out a base plate for each district, and hang up the poster.")
        ),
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
                tr(
                    "The children choose the colours, and all floors of a building have the same ones. A floor is "
                    "finished before the next is begun."
                ),
                height_limit(rules),
                tr("A roof needs a finished floor. After the roof, no more floors are added."),
                tr("Built is built: nothing is torn down or rebuilt."),
            ],
        ),
        *([_selling_roofs(rules)] if "roofs" in staffing.post_with(rules, "site").jobs else []),
        *_with_device(
            rules,
            tr("A new building: tap the district, then its colours."),
            tr("Later, tap the building and “Floor finished”, “Begin floor” or “Sell roof”."),
        ),
        Section(
            tr("At the end"),
            [*signals(rules)[1:], tr("Then nobody touches the cities until they are counted.")],
        ),
    ]


def roof_guide(rules: Rules) -> list[Section]:
    end = tr(
        "Roofs are still sold after the build stop at {time}, until the end. "
        "Then bring your till to the leader.",
        time=time_left(rules.build_stop_minutes),
    )
    start = [
        tr("Set up beside the building site, with the roofs and your change."),
        tr("A roof needs a finished floor. After the roof, no more floors are added."),
    ]
    return [
        about(tr("You sell the roofs, which bring extra points.")),
        Section(tr("Before the start"), start),
        _selling_roofs(rules),
        *_with_device(rules, tr("On the site's screen, tap the building and “Sell roof”.")),
        Section(tr("At the end"), [end]),
    ]


def _selling_roofs(rules: Rules) -> Section:
    prices = [
        tr(
            "{kind}: take {gold}, give {stones}.",
            kind=kind_name(kind),
            gold=gold_text(roof_price(rules, kind)),
            stones=tr("one paper roof")
            if rules.paper_roofs
            else trn("{n} roof stone", "{n} roof stones", roof_stones(rules, kind))
            + f" ({roof_name(rules)})",
        )
        for kind in KINDS
    ]
    steps = [
        tr("Ask which building it is for, and count its colours: 2 a house, 3 a villa, 4 a palace."),
        *prices,
        tr("The price never changes, and you buy nothing back."),
    ]
    return Section(tr("Selling a roof"), steps)


def counters_guide(rules: Rules) -> list[Section]:
    return [
        about(tr("You count a city after the game, which decides who wins.")),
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
                tr(
                    "Fill in one row of the building sheet, or of any piece of paper. You need not add up any points."
                ),
            ],
        ),
        *_with_device(
            rules,
            tr(
                "In place of the sheet: choose the district, and tap the right field once for each building. "
                "The grid begins empty."
            ),
            tr("One too many: tap “One less”, then that field."),
            tr("Hand the count in with the large key. The leader takes it from there."),
        ),
        Section(
            tr("At the end"),
            [
                tr("Count the buildings on the plate once more, and compare."),
                tr("Report to the leader, and tell the children nothing yet."),
            ],
        ),
    ]


def _with_device(rules: Rules, *steps: str) -> list[Section]:
    """Without phones or tablets at the exchanges there is no network for one here."""
    if not {"phones", "tablets"} & set(staffing.devices(rules)):
        return []
    joining = tr("The leader has your post's code under “Stations”.")
    return [Section(tr("If you have a device (not needed)"), [f"{joining} {steps[0]}", *steps[1:]])]
