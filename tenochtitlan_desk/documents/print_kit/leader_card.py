"""The leader's card. The program leads through the day, so this holds what happens on the yard."""

from tenochtitlan_desk.documents.print_kit import staffing
from tenochtitlan_desk.documents.print_kit.guides import Section, prizes, signals
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import device_name, gold_text, post_name, stones_text, tr


def leader_guide(rules: Rules) -> list[Section]:
    end = [
        tr("Have each city counted, and enter it on the laptop. Only finished floors score."),
        tr("“Ceremony” reveals the ranks.") + " " + prizes(rules),
    ]
    return [
        Section(tr("Who stands where"), _posts(rules)),
        Section(tr("Before the start"), _preparing(rules)),
        Section(tr("The signals"), signals(rules)),
        Section(tr("During the game"), _playing(rules)),
        Section(tr("Our suggestions, where the game's rules are silent"), _rulings()),
        Section(tr("At the end"), end),
    ]


def _posts(rules: Rules) -> list[str]:
    named = [
        f"{post_name(rules, post)}: {post.people}"
        + (f" ({device_name(post.device)})" if post.gutters else "")
        for post in posts(rules)
        if post.people
    ]
    lines = [" · ".join(named)]
    if not staffing.post_with(rules, "base").people:
        lines.append(tr("Older children keep the bases in turns. Call a change about every ten minutes."))
    return lines


def _preparing(rules: Rules) -> list[str]:
    used = staffing.devices(rules)
    steps = [
        tr(
            "Pack by the list, and give each post its card. Put the bases far apart, and the rest in the middle."
        ),
        tr(
            "Each gutter gets {stones}. Each district gets {gold} and {own} of its colour, "
            "and each child a running slip.",
            stones=stones_text(rules.start_stock),
            gold=gold_text(rules.start_gold),
            own=stones_text(rules.start_stones),
        ),
    ]
    if "phones" in used:
        steps.append(tr("Phones join by the code of their post. Try that with one phone some days before."))
    if "tablets" in used:
        steps.append(tr("Run “Device check” on each tablet, and join it to the laptop, the spare too."))
    return [
        *steps,
        tr("Plug the laptop in and leave it open: its lid and its power button still send it to sleep."),
        tr("Explain the game with the slides or the sheet of rules. Then tap “Start the clock”."),
    ]


def _playing(rules: Rules) -> list[str]:
    used, steps = (
        set(staffing.devices(rules)),
        [tr("Even out the gold between the boxes, and top them up from your reserve.")],
    )
    if "paper" in used:
        steps.append(
            tr("An exchange on paper calls out its stock. Tap its gutter on the laptop and enter it.")
        )
    if used & {"phones", "tablets"}:
        steps.append(
            tr(
                "Without a network the exchanges carry on, and send everything later. If a device dies, "
                "another takes over after a count, or the helper reads the prices from the gutter."
            )
        )
    if "tablets" in used:
        steps.append(
            tr("Laptop dead: take over as leader on the spare tablet. The exchanges send it the game.")
        )
    return steps


def _rulings() -> list[str]:
    return [
        tr("A city collapses: it is put back as it was while you watch, also after the build stop."),
        tr(
            "Lost stones or gold are not replaced. "
            "What is found goes to the leader, who returns it if the owner is clear."
        ),
        tr("A lost slip: the base gives a spare one if it has any. Otherwise two children share one."),
        tr("A disputed price: count the gutter together, and add up its fields. That total holds."),
        tr(
            "Unequal districts: all have the same number of rows. "
            "If one is more than a child short, someone changes before the start."
        ),
        tr("Mixed ages: spread the older ones evenly, and let the youngest run and trade in pairs."),
        tr(
            "An injury: pause the game, and everyone stays where they are. A child who cannot run trades and builds."
        ),
        tr(
            "Rain: pause, and move indoors with shorter laps. Or sound the conch horn early, and count what stands."
        ),
    ]
