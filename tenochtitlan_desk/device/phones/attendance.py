"""Which phones still belong to the camp. One that was seen in neither this game nor the one before has gone home."""

from collections.abc import Iterator, Mapping

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.phones.register import Phone
from tenochtitlan_desk.device.sync.authors import ROLE_OF_KIND
from tenochtitlan_desk.device.sync.roster import Contact
from tenochtitlan_desk.rules.events import ClockSet
from tenochtitlan_desk.rules.fold.game_index import Game

_PLAY = {*ROLE_OF_KIND, ClockSet.__name__}


def gone_home(desk: Desk, phones: Mapping[str, Phone], contacts: Mapping[str, Contact]) -> list[str]:
    """The longest unseen first. One that this device never heard goes by when it joined."""
    seen_in = {device: contacts[device].status.game for device in phones if device in contacts}
    if desk.state is None or all(seen_in.get(device) in desk.state.game.members for device in phones):
        return []
    recent = list(_recent_games(desk, set(seen_in.values())))
    members = {member for game in recent for member in game.members}
    since_ms = min(game.created_ms for game in recent)
    unheard = [
        device for device, phone in phones.items() if device not in seen_in and phone.joined_ms < since_ms
    ]
    left = [device for device, game in seen_in.items() if game not in members]
    return unheard + sorted(left, key=lambda device: contacts[device].heard_ms)


def _recent_games(desk: Desk, attended: set[str]) -> Iterator[Game]:
    """The current one, and the others back to the last that was more than a plan or a trial."""
    streams, current = desk.history.streams, desk.game.game
    latest: dict[str, int] = {}
    for (member, _), stream in streams.items():
        latest[member] = max(latest.get(member, 0), next(reversed(stream.entries.values())).lamport)
    yield current
    others = (game for game in desk.game_index.games if game != current)
    for game in sorted(others, key=lambda game: -max(latest[member] for member in game.members)):
        yield game
        own = (stream for (member, _), stream in streams.items() if member in game.members)
        kinds = (entry.kind for stream in own for entry in stream.entries.values())
        if game.members & attended or not (game.practice or _PLAY.isdisjoint(kinds)):
            return
