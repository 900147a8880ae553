"""The leader's card and timetable. The program leads through the day, so these hold what happens on the yard."""

from tenochtitlan_desk.documents.print_kit import staffing
from tenochtitlan_desk.documents.print_kit.exchange_card import staying_awake
from tenochtitlan_desk.documents.print_kit.guides import Section, about, prizes, signals
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import clock_text, gold_text, stones_text, tr, trn


def leader_guide(rules: Rules) -> list[Section]:
    task = tr(
        "You keep the time, give the signals and settle disputes. Steps and signals are in the timetable."
    )
    return [
        about(task),
        Section(tr("During the game"), _playing(rules)),
        Section(tr("If something goes wrong"), _mishaps(rules)),
        Section(tr("Our suggestions, where the game's rules are silent"), _rulings()),
    ]


def timetable(rules: Rules) -> list[Section]:
    used = set(staffing.devices(rules))
    before = [tr("Print, cut, and pack the bags by the packing list. Write names into the plan of helpers.")]
    if "phones" in used:
        before.append(
            tr(
                "Phones join by the code of their post. Try that with one. The Wi-Fi's password: ________________"
            )
        )
    if "tablets" in used:
        before.append(tr("Run “Device check” on each tablet, and join it to the laptop, the spare too."))
    setting_up = [
        tr(
            "Set up as the plan of helpers shows. Run a lap: it should take about {time} minutes.",
            time=clock_text(1000 * rules.lap_seconds),
        ),
        tr(
            "Plug the laptop in, start the program, and answer “Who is there today?”. It says who moves "
            "and what to announce."
        ),
        tr("Give each post its bag. Everyone reads their card, and the exchanges fill their gutters."),
    ]
    if used != {"paper"}:
        setting_up.append(
            tr("Open “Stations”: each exchange with a device joins there, and counts its gutters.")
        )
    explaining = [
        tr(
            "Split the children into four districts, and explain the game with the slides or the sheet of rules."
        ),
        tr(
            "Each district gets its starter pack and slips at its base. Then tap “Start the clock”, call "
            "out the start, and note the time of day: ________"
        ),
    ]
    after = [
        tr(
            "Have each city counted, and enter it under “Final count”. The large key asks about each "
            "count that is in doubt."
        ),
        tr("“Begin the ceremony” settles the result, and then you reveal the ranks.") + " " + prizes(rules),
    ]
    return [
        Section(tr("Some days before"), before),
        Section(tr("40 minutes before the start"), setting_up),
        Section(tr("15 minutes before the start"), explaining),
        Section(
            tr("The game, {minutes} minutes: blow the horn and call out each signal", minutes=rules.minutes),
            signals(rules),
        ),
        Section(tr("The 20 minutes after the end"), after),
        Section(tr("If you play again tomorrow"), _resetting(rules)),
    ]


def _resetting(rules: Rules) -> list[str]:
    return [
        tr("Take the cities apart, and sort the stones back into their boxes."),
        tr(
            "Refill the bags by the packing list: {stones} for each gutter, {gold} and {own} for each "
            "starter pack, and each post's gold.",
            stones=stones_text(rules.start_stock),
            gold=gold_text(rules.start_gold),
            own=stones_text(rules.start_stones),
        ),
        trn(
            "Print only new running slips: the last page of file 0.",
            "Print only new running slips: the last {n} pages of file 0.",
            rules.slips,
        ),
        tr("Charge all devices. Tomorrow, begin with “New game”."),
    ]


def _playing(rules: Rules) -> list[str]:
    steps = [
        staying_awake("laptop"),
        tr(
            "Walk round every ten minutes and change ones for tens. Top up a low till from your reserve "
            "or the roofs' takings; take no gold from an exchange."
        ),
    ]
    if not staffing.post_with(rules, "base").people:
        steps.append(tr("Older children keep the bases in turns. Call a change about every ten minutes."))
    steps.append(
        tr("An exchange with no device calls out its stock. Tap its gutter on the laptop and enter it.")
    )
    return steps


def _mishaps(rules: Rules) -> list[str]:
    used = set(staffing.devices(rules))
    steps = [
        tr(
            "A district has used up its slips: there are no more. Its children share those with free "
            "rows, trade and build."
        )
    ]
    if used & {"phones", "tablets"}:
        steps.append(
            tr(
                "Without a network the exchanges carry on. If a device dies, give its exchange the spare: it "
                "joins under “Stations”, and counts its gutters."
            )
        )
    steps.append(
        tr(
            "Laptop off: start it and the program again. All is still there, and the exchanges carry on "
            "meanwhile."
        )
    )
    if "tablets" in used:
        steps.append(
            tr("Laptop broken: take over as leader on the spare tablet. The exchanges send it the game.")
        )
    elif "phones" in used:
        steps.append(
            tr(
                "Laptop broken: if there is another, start the program on it in the same Wi-Fi, tap “Get the "
                "game from the phones”, and have every phone scan its code."
            )
        )
    steps.append(
        tr(
            "No laptop left: go by a watch and the start that you noted. Add up the points from the sheet "
            "of rules; a tie shares the better place."
        )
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
            "Rain: pause, and move indoors with shorter laps. Or signal the end early, and count what stands."
        ),
    ]
