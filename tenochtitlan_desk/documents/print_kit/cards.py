"""The cards for bases, site, roof stand and counters. None of these posts needs a device."""

from tenochtitlan_desk.documents.print_kit import staffing
from tenochtitlan_desk.documents.print_kit.guides import (
    Section,
    about,
    bricks_text,
    district_text,
    height_limit,
    short_of_gold,
    signals,
)
from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    colour_count,
    floor_stones,
    roof_price,
    roof_stones,
)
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
                    "For each row with all three marks: strike it out, and give {stones} and {gold}.",
                    stones=bricks_text(rules, rules.row_stones, district),
                    gold=gold_text(rules.row_gold),
                ),
                tr(
                    "Is the slip full? Keep it, and give a new one. If you have none left, the child trades and "
                    "builds, or takes turns on another child's slip."
                ),
                tr(
                    "Short of ones? Change: a child gives you ten ones, and you give it a ten. If ones, gold or "
                    "stones run out all the same, send a child to the leader."
                ),
            ],
        ),
    ]
    last = tr("Pay those who are already in your queue. Then take your box and your gold to the leader.")
    end = [f"{signals(rules)[0]} {last}"]
    if not post.people:
        turns = [
            tr("One of you is always here. When the leader calls a change, the next child takes over."),
            tr("Pay only full rows, also to your friends. If you disagree, ask a helper."),
        ]
        return [
            task,
            Section(tr("You keep the base in turns"), turns),
            *sections,
            Section(tr("At the end"), end),
        ]
    counting = tr(
        "After the end (three blasts), count the city of district {name}. The guide for the count "
        "hangs at the building site. Write on the back of this card.",
        name=district_text(rules, COLOURS[COLOURS.index(district) - 1]),
    )
    return [
        task,
        *sections,
        *_with_device(
            rules,
            tr("Tap “Row is full” for each row that you pay, and “Issue a slip” for each slip."),
            tr("Wrong tap: “Undo” tells you what to take back."),
        ),
        Section(tr("At the end"), [*end, counting]),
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
            tr(
                "You keep the building site: lay out a base plate for each district, and hang up the poster "
                "and the guide for the count."
            )
        ),
        Section(
            tr("What may be built"),
            [
                tr(
                    "Each district builds on its own base plate, with a gap between buildings. A floor is "
                    "{stones} high: one tower of each colour, side by side.",
                    stones=stones_text(rules.layers),
                ),
                " ".join(kinds),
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
                tr(
                    "Built is built: nothing is torn down or rebuilt. Only a wrong stone comes off again, at "
                    "once. If something collapses, call the leader."
                ),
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
            [*signals(rules), tr("Then nobody touches the cities until they are counted.")],
        ),
    ]


def roof_guide(rules: Rules) -> list[Section]:
    end = tr(
        "You sell roofs until the end (three blasts), also after the build stop. Then bring your till "
        "to the leader."
    )
    start = [
        tr("Set up beside the building site, with the roofs and your change. You write nothing down."),
        tr("A roof needs a finished floor. After the roof, no more floors are added."),
    ]
    return [
        about(tr("You sell the roofs, which bring extra points.")),
        Section(tr("Before the start"), start),
        _selling_roofs(rules),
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
        tr(
            "Have the building shown to you, and count its colours: 2 a house, 3 a villa, 4 a palace. Its "
            "top floor must be finished."
        ),
        *prices,
        tr("The price never changes, and you buy nothing back."),
        short_of_gold(),
    ]
    return Section(tr("Selling a roof"), steps)


def counters_guide(rules: Rules) -> list[Section]:
    whole = ", ".join(f"{kind_name(kind)} {roof_stones(rules, kind)}" for kind in KINDS)
    roof = tr(
        "Look whether it has a roof. Only a whole one counts, with so many stones ({colour}): {stones}.",
        colour=roof_name(rules),
        stones=whole,
    )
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
                    "Count its finished floors. A floor is {stones} high in each colour; a begun one scores nothing.",
                    stones=stones_text(rules.layers),
                ),
                tr("Look whether it has a roof.") if rules.paper_roofs else roof,
                tr(
                    "Write one row for it, under the district's name: kind, floors, roof. "
                    "You need not add up any points."
                ),
            ],
            [Building(kind, min(n, rules.max_floors), roof=n == 3) for n, kind in enumerate(KINDS, 1)],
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
