"""What the children's sheet of rules says."""

from typing import NamedTuple

from tenochtitlan_desk.documents.print_kit.guides import height_limit
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import gold_text, roof_name, stones_text, tr, trn


class Passage(NamedTuple):
    heading: str
    text: str


def story(rules: Rules) -> str:
    return tr(
        "The flood has destroyed the city. Your district builds it anew, and the most points win! "
        "You only earn stones of your own colour, but every building needs several. So you must trade. "
        "You start with {gold} and {stones}.",
        gold=gold_text(rules.start_gold),
        stones=stones_text(rules.start_stones),
    )


def steps(rules: Rules) -> list[Passage]:
    return [
        Passage(
            tr("Run laps"),
            tr(
                "Run to the other three bases, and get a mark on your slip at each. For a full row, your base "
                "gives you {stones} of your colour and {gold}. No slips left? Trade and build!",
                stones=stones_text(rules.row_stones),
                gold=gold_text(rules.row_gold),
            ),
        ),
        Passage(
            tr("Buy and sell"),
            tr(
                "Each colour has its exchange. Sell your stones there, and buy other colours. "
                "The emptier the gutter, the dearer the stone. Queue up: one trade for each turn."
            ),
        ),
        Passage(
            tr("Build floors"),
            tr(
                "A floor takes {stones} of each colour, and all floors have the same colours. {limit} "
                "Only finished floors score. Built is built!",
                stones=stones_text(rules.layers),
                limit=height_limit(rules),
            ),
        ),
        Passage(
            tr("Put a roof on"),
            tr(
                "The roof stand sells roofs ({colour}). A roof adds points for each finished floor. "
                "But after it you cannot build any higher.",
                colour=roof_name(rules),
            ),
        ),
    ]


def signals(rules: Rules) -> list[Passage]:
    def before(minutes: int, signal: str) -> str:
        return trn("{n} minute left: {signal}", "{n} minutes left: {signal}", minutes, signal=signal)

    return [
        Passage(
            before(rules.horn_minutes, tr("conch horn")), tr("Running is over. Go on trading and building!")
        ),
        Passage(
            before(rules.build_stop_minutes, tr("build stop")),
            tr("Begin no new floor. Finish what you began, and put roofs on!"),
        ),
        Passage(
            trn("After {n} minute: the end", "After {n} minutes: the end", rules.minutes),
            tr("Hands off! Only buildings score. Gold and loose stones do not."),
        ),
    ]
