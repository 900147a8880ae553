"""Findings that the journal cannot know: about devices, other games, refused peers and backups."""

from collections import Counter
from collections.abc import Iterator

from tenochtitlan_desk.desk.strays import stray_findings
from tenochtitlan_desk.device.network.network_state import REMOVED
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.evaluation.findings import Finding
from tenochtitlan_desk.rules.events import FindingNoted
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.master.readiness import battery_is_low
from tenochtitlan_desk.screens.parts.device_text import contact_text, device_title, trades_text
from tenochtitlan_desk.screens.setup.other_games import contents, created_text
from tenochtitlan_desk.wording import explain


def device_findings(station: Station) -> list[Finding]:
    """Those not ticked off. A subject ends in a count where a tick must lapse with the next news."""
    noted = {record.event.key for record in station.desk.game.records(FindingNoted)}
    found = [
        *stray_findings(station.desk),
        *_of_games(station),
        *_of_devices(station),
        *_of_this_device(station),
    ]
    return [finding for finding in found if finding.key not in noted]


def _of_games(station: Station) -> Iterator[Finding]:
    desk, current = station.desk, station.desk.game.game
    waiting: set[str] = set()
    for game in desk.game_index.games:
        if game != current and game.practice == current.practice:
            held = contents(desk, game)
            if held.alone and held.trades:
                waiting |= game.members
                facts = {
                    "game": game.id,
                    "device": device_title(station, game.device),
                    "trades": trades_text(held.trades),
                    "when": created_text(game),
                }
                yield Finding("game_alone", f"{game.id}/{held.trades}", facts)
    for device in station.network.state.devices:
        if device.in_reach and device.game and device.game not in current.members | waiting:
            facts = {"device": device_title(station, device.id)}
            yield Finding("device_elsewhere", f"{device.id}/{device.game}", facts)


def _of_devices(station: Station) -> Iterator[Finding]:
    written: Counter[str] = Counter()
    for stream in station.desk.history.streams.values():
        written[next(iter(stream.entries.values())).device] += len(stream.entries)
    for device in station.network.state.devices:
        facts: dict[str, object] = {"device": device_title(station, device.id)}
        if device.put_away:
            continue
        if device.role == REMOVED:
            yield Finding("phone_removed_holding", device.id, facts)
        elif not device.in_reach:
            subject = f"{device.id}/{written[device.id]}"
            yield Finding("device_silent", subject, {**facts, "contact": contact_text(device)})
        elif battery_is_low(device):
            yield Finding("battery_low", device.id, {**facts, "battery": device.battery})
        if code := station.phones.register.rejections.get(device.id):
            yield Finding("phone_rejected", f"{device.id}/{code}", {**facts, "cause": explain(Refusal(code))})
        if device.copied:
            yield Finding("device_copied", device.id, facts)


def _of_this_device(station: Station) -> Iterator[Finding]:
    state = station.network.state
    if state.trouble:
        yield Finding("network_trouble", state.trouble, {"cause": explain(Refusal(state.trouble))})
    if station.phones.turned_away == "phone_page_older":
        yield Finding("phone_page_older", station.desk.device, {})
    if station.backups.failed:
        yield Finding("backup_failed", station.desk.device, {})
    for refused in state.refusals:
        where = f"{refused.host}, {refused.times}×" if refused.host else f"{refused.times}×"
        facts = {"cause": explain(Refusal(refused.code)), "where": where}
        code = "code_missed" if refused.code == "wrong_code" else "peer_refused"
        yield Finding(code, f"{refused.code}/{refused.host}", facts)
