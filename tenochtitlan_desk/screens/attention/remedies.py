"""The keys that mend a finding. The table in `rules/attention.py` names them."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import cast

from tenochtitlan_desk.desk import districts, games
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.attention.count_questions import CountQuestion
from tenochtitlan_desk.screens.attention.stray_question import ask_about_strays
from tenochtitlan_desk.screens.districts.final_count import FinalCountPage
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.sections import route_name
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games.old_address import ask_old_address
from tenochtitlan_desk.screens.games.other_games import ask_to_join
from tenochtitlan_desk.screens.parts.device_text import device_name, device_title, trades_text
from tenochtitlan_desk.screens.sheets.sheets import ask_to_close_list
from tenochtitlan_desk.screens.stand.trades import ask_to_void
from tenochtitlan_desk.screens.stations.device_questions import ask_for_recount, ask_to_remove
from tenochtitlan_desk.wording import finding_remedy, finding_text, tr


def remedies(shell: Shell, finding: Finding) -> list[Offer]:
    """The likeliest first."""
    offers = [offer for name in finding.treatment.keys for offer in _remedy(shell, finding, name)]
    if finding.treatment.tickable:
        text = tr("Tick all off") if finding.others else tr("Tick off")
        offers.append(Offer("tick", text, partial(_ask_to_tick, shell, finding)))
    return offers


def _remedy(shell: Shell, finding: Finding, name: str) -> Iterator[Offer]:
    app, desk, subject = shell.app, shell.app.desk, finding.subject
    colour, main = cast("Colour", finding.facts.get("colour")), partial(Offer, name, tone="primary")
    match name:
        case "check":
            yield main(tr("Decide"), lambda: CountQuestion(shell, finding.district).ask())
        case "count":
            yield main(tr("Count it"), lambda: shell.show(FinalCountPage(shell, finding.district)))
        case "keep":
            for device in sorted(_rivals(desk.game.gutters[colour])):
                text = tr("{device} goes on", device=device_name(app, device))
                yield Offer(
                    f"keep_{device}", text, partial(ask_for_recount, shell, colour, device), tone="primary"
                )
        case "recount":
            yield main(tr("Ask for a recount"), partial(ask_for_recount, shell, colour))
        case "recount_all":
            yield main(tr("Ask for a recount"), partial(_recount_all, shell))
        case "void":
            yield Offer(name, tr("Void"), partial(ask_to_void, shell, desk, colour, subject))
        case "undo":
            yield Offer(name, tr("Undo"), partial(_ask_to_undo, shell, finding, [subject]))
        case "strike":
            steps = cast("list[str]", finding.facts["steps"])
            yield main(tr("Strike one out"), partial(_ask_to_undo, shell, finding, steps))
        case "decide":
            yield main(tr("Decide"), partial(ask_about_strays, shell, subject))
        case "do_without":
            yield Offer(name, tr("Do without it"), partial(ask_to_remove, shell, subject))
        case "list_entered":
            phone = subject.partition("/")[0]
            yield Offer(name, tr("Its list is entered"), partial(ask_to_close_list, shell, phone))
        case "join":
            yield main(tr("Join"), partial(ask_to_join, shell, str(finding.facts["game"])))
        case "fetch":
            yield main(tr("Get the game from the phones"), partial(ask_old_address, shell))
        case "answer":
            yield main(tr("I am coming"), partial(app.intercom.answer, subject))
        case "refuse":
            yield Offer(name, tr("Refuse"), partial(app.sync.answer_candidate, subject, agreed=False))
        case "hand_over":
            yield main(tr("Hand over"), partial(_ask_to_hand_over, shell, subject))
        case _:
            route = cast("Route", name)
            yield Offer(name, f"{route_name(route)} ›", partial(shell.open, route))


def advice(shell: Shell, finding: Finding) -> str:
    """The remedy in words, with how far it has come."""
    app, state = shell.app, shell.app.desk.game
    lines, keys = [finding_remedy(finding, state.rules)], finding.treatment.keys
    if "keep" in keys or "recount" in keys:
        gutter = state.gutters[cast("Colour", finding.facts["colour"])]
        if "keep" in keys:
            rivals = sorted(_rivals(gutter).items())
            lines.append(" · ".join(f"{device_name(app, d)}: {trades_text(n)}" for d, n in rivals))
            if len(rivals) == 1:
                lines.append(tr("It was one device, which counted in two games, or a copy of it."))
        if request := gutter.count_request:
            asked = device_name(app, request.event.device) if request.event.device else tr("The stand")
            lines.append(tr("{device} has been asked to recount.", device=asked))
    return "\n".join(filter(None, lines))


def _rivals(gutter: Gutter) -> Counter[str]:
    """The devices in the gutter's open shifts, with the number of trades that each has tapped."""
    shifts = gutter.open_shifts
    trades = Counter({shift.opening.entry.device: 0 for shift in shifts if shift.opening})
    trades.update(
        t.entry.device for shift in shifts for t in shift.totals.trades.values() if not t.event.sheet
    )
    return trades


def _recount_all(shell: Shell) -> None:
    for colour in COLOURS:
        ask_for_recount(shell, colour)
    shell.tell(tr("All exchanges are asked to recount."))


def _ask_to_undo(shell: Shell, finding: Finding, steps: list[str]) -> None:
    desk = shell.app.desk
    undo, text = partial(districts.undo_step, desk, *steps), finding_text(finding, desk.game.rules)
    shell.confirm(tr("Take one booking back?"), text, tr("Undo"), undo, danger=True)


def _ask_to_hand_over(shell: Shell, device: str) -> None:
    shell.confirm(
        tr("Hand the game over to {device}?", device=device_title(shell.app, device)),
        tr("This device then stops being the master. Phones must scan a code on the new one."),
        tr("Hand over"),
        partial(shell.app.sync.answer_candidate, device, agreed=True),
        danger=True,
    )


def _ask_to_tick(shell: Shell, finding: Finding) -> None:
    """Asks, because the list moves as news arrives and a tick cannot be taken back."""
    desk = shell.app.desk

    def tick() -> None:
        for one in (finding, *finding.others):
            games.note_finding(desk, one.key)

    shell.confirm(tr("Tick this off?"), finding_text(finding, desk.game.rules), tr("Tick off"), tick)
