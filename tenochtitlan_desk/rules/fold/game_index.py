"""Which yard games a device holds, with their plans, and which of them are joined into one set.

Until the start the latest plan counts. The master's start, and each of its later settings of the clock, names the plan
that is played: the id of a `PlanChanged`, or "" for the game as it was created. So a change that was made on a copy
which had not heard of the start changes nothing, whatever its counter.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.entry import Entry, Record, by_order
from tenochtitlan_desk.rules.events import ClockSet, GameCreated, GameJoined, PlanChanged, PlayBegun
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.settings import Rules

KINDS = frozenset(kind.__name__ for kind in (GameCreated, GameJoined, PlanChanged, PlayBegun, ClockSet))


class Game(Struct, frozen=True):
    """A governing game with those joined to it. `members` holds the ids of all, its own included."""

    id: str
    name: str
    practice: bool
    rules: Rules
    created_ms: int
    device: str
    members: frozenset[str]
    printed: Rules | None = None
    """The rules on the kit, once the leader has said who is there today."""
    plan: str = ""
    """The id of the `PlanChanged` that counts, if one does."""


class GameIndex:
    """Built from the entries whose kind is in `KINDS`."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        records = sorted((Record(entry, event_of(entry)) for entry in entries), key=by_order)
        self._created: dict[str, Record[GameCreated]] = {}
        for record in records:
            if isinstance(record.event, GameCreated):
                self._created.setdefault(record.entry.game, Record(record.entry, record.event))
        played = {
            one.entry.game: one.event.plan
            for one in records
            if isinstance(one.event, PlayBegun | ClockSet) and one.event.plan is not None
        }
        self._plans = {
            one.entry.game: Record(one.entry, one.event)
            for one in records
            if isinstance(one.event, PlanChanged) and played.get(one.entry.game, one.id) == one.id
        }
        joins = [
            (record.entry.game, record.event.game)
            for record in records
            if isinstance(record.event, GameJoined) and self.may_join(record.entry.game, record.event.game)
        ]
        sets = {game: frozenset({game}) for game in self._created}
        governors = {members: game for game, members in sets.items()}
        for into, joined in joins:
            if sets[into] != sets[joined]:
                ours, theirs = governors.pop(sets[into]), governors.pop(sets[joined])
                members = sets[into] | sets[joined]
                sets.update(dict.fromkeys(members, members))
                # A join names the governor that its author knew. If that has changed, another came first.
                governors[members] = ours if theirs == joined else theirs
        self.games = sorted(
            (self._describe(game, members) for members, game in governors.items()),
            key=lambda game: (-game.created_ms, game.id),
        )
        """Newest first."""
        self._by_member = {member: game for game in self.games for member in game.members}

    def find(self, member: str) -> Game | None:
        return self._by_member.get(member)

    def may_join(self, one: str, other: str) -> bool:
        """Both are known, and both are real or both are practice."""
        first, second = self._created.get(one), self._created.get(other)
        return first is not None and second is not None and first.event.practice == second.event.practice

    def creation(self, member: str) -> GameCreated:
        """With the name and the rules of the plan that counts."""
        event, plan = self._created[member].event, self._plans.get(member)
        return replace(event, name=plan.event.name, rules=plan.event.rules) if plan else event

    def _describe(self, game: str, members: frozenset[str]) -> Game:
        entry, event, plan = self._created[game].entry, self.creation(game), self._plans.get(game)
        return Game(
            id=game,
            name=event.name,
            practice=event.practice,
            rules=event.rules,
            created_ms=entry.wall_ms,
            device=entry.device,
            members=members,
            printed=plan.event.printed if plan else None,
            plan=plan.id if plan else "",
        )
