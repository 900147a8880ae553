"""The one list of what needs the leader. Home's warning, the alerts and the ceremony's doubts are filters of it.

`rules/attention.py` says how each code behaves, and `remedies.py` has the keys.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from tenochtitlan_desk.desk import counts, show
from tenochtitlan_desk.desk.strays import stray_findings
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.sync.state import REMOVED, KnownDevice
from tenochtitlan_desk.rules import result
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.evaluation.warnings import low_tills
from tenochtitlan_desk.rules.events import CityCounted
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.games.other_games import contents
from tenochtitlan_desk.screens.parts.device_text import (
    contact_text,
    device_name,
    device_title,
    is_expected,
    trades_text,
)
from tenochtitlan_desk.screens.parts.note_text import call_text
from tenochtitlan_desk.screens.parts.readiness import battery_is_low
from tenochtitlan_desk.screens.parts.trade_text import colour_names
from tenochtitlan_desk.wording import created_text, explain, gold_text, team_name


def attention(app: App, history: Derived[list[Finding]] | None = None) -> list[Finding]:
    """What is not ticked off, the most urgent first. After the end, that is what bears on the result.

    `history` keeps `findings_of_play`, which takes a pass over every trade. Without it, that and the search of
    other games are left out, so nothing that they find may interrupt or bear on the result.
    """
    state = app.desk.game
    found = [
        *stray_findings(app.desk),
        *_of_counting(app),
        *_of_stations(app),
        *_of_devices(app),
        *_of_this_device(app),
    ]
    if history:
        found += [*history.of(state), *_of_games(app)]
    found = sorted(state.unticked(found), key=lambda finding: finding.treatment.urgency)
    if show.ceremony_is_next(app.desk):
        found.sort(key=lambda finding: not finding.treatment.result)
    return found


def doubts(app: App) -> list[Finding]:
    """What could change who wins, and then the districts without a count, which home shows as tasks."""
    state = app.desk.game
    missing = [] if result.has_result(state) else result.uncounted(state)
    found = [finding for finding in attention(app) if finding.treatment.result]
    return found + [Finding("count_missing", district, {"district": district}) for district in missing]


def _of_counting(app: App) -> Iterator[Finding]:
    desk = app.desk
    yield from result.count_doubts(desk.game)
    if not result.has_result(desk.game):
        begun = (one for one in counts.unsaved_districts(desk) if desk.game.city_counts(one))
        yield from (Finding("count_unsaved", one, {"district": one}) for one in begun)


def _of_stations(app: App) -> Iterator[Finding]:
    desk, rules = app.desk, app.desk.game.rules
    for call in app.intercom.unanswered_calls():
        yield Finding("station_calls", call.id, {"call": call_text(rules, call.event)})
    for device in app.sync.state.candidates:
        yield Finding("wants_to_lead", device, {"device": device_title(app, device)})
    yield from till_findings(desk.game) if desk.phase != Phase.ENDED else ()


def till_findings(state: GameState) -> Iterator[Finding]:
    """A till is named once when it gets low and once when it falls below zero; again after each top-up."""
    for till in low_tills(state):
        subject = f"{state.game.id}/{till.colours[0]}/{len(till.top_ups)}"
        gold = gold_text(till.cash).replace("-", "−")
        facts = {"name": colour_names(state.rules, till.colours), "gold": gold}
        yield Finding("till_empty", subject, facts) if till.cash < 0 else Finding("till_low", subject, facts)


def _of_games(app: App) -> Iterator[Finding]:
    desk, current = app.desk, app.desk.game.game
    waiting: set[str] = set()
    for game in desk.game_index.games:
        if game != current and game.practice == current.practice:
            held = contents(desk, game)
            if held.alone and held.booked:
                waiting |= game.members
                facts = {
                    "game": game.id,
                    "device": device_title(app, game.device),
                    "trades": trades_text(held.trades),
                    "when": created_text(game),
                }
                yield Finding("game_alone", f"{game.id}/{held.booked}", facts)
    for device in app.sync.state.devices:
        if device.in_reach and device.game and device.game not in current.members | waiting:
            facts = {"device": device_title(app, device.id)}
            yield Finding("device_elsewhere", f"{device.id}/{device.game}", facts)


def _of_devices(app: App) -> Iterator[Finding]:
    """A subject ends in a number where a tick must lapse with the next news."""
    state, over = app.desk.game, result.has_result(app.desk.game)
    register = app.phones.register
    # Anybody who knows a board's short code can claim anything.
    watching = {
        device for device, one in (register.phones | register.removed_holding).items() if one.only_watches
    }
    for known in app.sync.state.devices:
        device = replace(known, role="board", unsaved=()) if known.id in watching else known
        facts: dict[str, object] = {"device": device_title(app, device.id)}
        begun = [one for one in COLOURS if one in device.unsaved and device.game in state.game.members]
        if not is_expected(app, device):
            continue
        if device.role == REMOVED:
            yield Finding("phone_removed_holding", device.id, facts)
        elif not device.in_reach:
            yield from _of_silent(app, device, {**facts, "contact": contact_text(device)})
        elif battery_is_low(device):
            yield Finding("battery_low", device.id, {**facts, "battery": device.battery})
        if begun and device.in_reach and not over:
            names = ", ".join(team_name(state.rules, one) for one in begun)
            yield Finding("counter_busy", "/".join((device.id, *begun)), {**facts, "names": names})
        if code := register.rejections.get(device.id):
            yield Finding("phone_rejected", f"{device.id}/{code}", {**facts, "cause": explain(Refusal(code))})
        if device.copied:
            yield Finding("device_copied", device.id, facts)


def _of_silent(app: App, device: KnownDevice, facts: dict[str, object]) -> Iterator[Finding]:
    """Once there is a result, devices are put away. Only one that is known to hold more is still missed."""
    over = result.has_result(app.desk.game)
    if over and (device.complete or device.age_s is None):
        return
    streams = (stream.entries for stream in app.desk.history.streams.values())
    written = sum(len(entries) for entries in streams if next(iter(entries.values())).device == device.id)
    subject = f"{device.id}/{written}"
    has_counted = any(one.entry.device == device.id for one in app.desk.game.records(CityCounted))
    if (device.role == "count" or device.unsaved or (has_counted and device.paired)) and not over:
        yield Finding("counter_silent", subject, facts)
    else:
        yield Finding("device_silent", subject, facts)


def _of_this_device(app: App) -> Iterator[Finding]:
    state = app.sync.state
    if state.trouble:
        yield Finding("network_trouble", state.trouble, {"cause": explain(Refusal(state.trouble))})
    if app.phones.turned_away == "phone_page_older":
        yield Finding("phone_page_older", app.desk.device, {})
    if holders := sorted(app.phones.with_lost_game):
        names = ", ".join(device_name(app, device) for device in holders)
        yield Finding("game_on_phones", "/".join(holders), {"devices": names})
    if app.backups.failed:
        yield Finding("backup_failed", app.desk.device, {})
    for refused in state.refusals:
        where = f"{refused.host}, {refused.times}×" if refused.host else f"{refused.times}×"
        facts = {"cause": explain(Refusal(refused.code)), "where": where}
        subject = f"{refused.code}/{refused.host}"
        if refused.code == "wrong_code":
            yield Finding("code_missed", subject, facts)
        else:
            yield Finding("peer_refused", subject, facts)
