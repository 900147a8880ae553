"""A summary as labelled lines, for the command line."""

from tenochtitlan_desk.simulation.summary import Summary
from tenochtitlan_desk.wording import gold_text, kind_name, language, tr


def figures(result: Summary) -> list[tuple[str, str]]:
    mix = " / ".join(str(round(share * 100)) for share in result.building_mix.values())
    return [
        (tr("Trades in a game"), f"{result.trades_per_game:.0f}"),
        (tr("Gutter empty"), _percent(result.empty_share)),
        (tr("Gutter overflowing"), _percent(result.overflow_share)),
        (tr("Wait in the queue, mean"), f"{result.wait_seconds:.0f} s"),
        (tr("One in twenty waits over"), f"{result.long_wait_seconds} s"),
        (tr("Children with nothing to do"), _percent(result.idle_share)),
        (tr("Buildings per district"), decimal_text(result.buildings_per_district)),
        (" / ".join(map(kind_name, result.building_mix)), f"{mix} %"),
        (tr("Buildings with a roof"), _percent(result.roof_share)),
        (tr("Stones left over per district"), f"{result.stones_left:.0f}"),
        (tr("Points, 9 districts in 10"), "{}–{}".format(*result.score_range)),
        (tr("The winner's lead"), f"{result.winning_lead:.0f}"),
        (tr("Tie for first place"), _percent(result.first_tie_share)),
        (tr("Float that a till needs"), gold_text(result.till_float)),
        (tr("Gold for the bases"), gold_text(result.coins)),
        (tr("Most bricks in play, per colour"), str(result.bricks_per_colour)),
        (tr("Most roof stones set"), str(result.roof_bricks)),
    ]


def decimal_text(number: float) -> str:
    return f"{number:.1f}".replace(".", "," if language() == "de" else ".")


def _percent(share: float) -> str:
    return f"{decimal_text(share * 100)} %"
