"""Taking the master role from a master that is in reach, which needs its consent.

The question and the answer travel in the two devices' status and not in the journal, so neither outlives the
link. The old master stays in charge until `MasterTaken` reaches it, and the game is never without one.
"""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec.structs import replace

from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.sync.status import MOST_ANSWERS, Status

LOOKING_MS = 5_000
"""How long a device that has just started waits for a link, before its master counts as out of reach."""

Step = Literal["idle", "looking", "asking", "declined", "out_of_reach"]


class MasterRequest:
    def __init__(self, world: World) -> None:
        self.step: Step = "idle"
        self._world = world
        self._request = self._agreed = ""
        self._declined: tuple[str, ...] = ()
        self._look_until_ms: int | None = None

    def ask(self, *, just_started: bool = False) -> None:
        self._request, self.step = self._world.new_id(), "looking" if just_started else "asking"

    def start_looking(self) -> None:
        """The wait for a link counts from the start of the network, however long the program took to get there."""
        self._look_until_ms = self._world.steady_ms() + LOOKING_MS

    def withdraw(self) -> None:
        self._request, self.step = "", "idle"

    def is_granted(self, master: Status | None) -> bool:
        """Moves the own request on, given the status of the game's master while that is in reach.

        A master that drops out while it is being asked has not agreed: a person must decide again.
        """
        if self.step in ("idle", "declined"):
            return False
        if master is None and self.step == "looking":
            return self._look_until_ms is not None and self._world.steady_ms() >= self._look_until_ms
        if master is None:
            self.step = "out_of_reach"
        elif self._request in master.declines:
            self._request, self.step = "", "declined"
        else:
            self.step = "asking"
            return master.agrees_to == self._request
        return False

    def candidates(self, peers: Mapping[str, Status], members: Collection[str]) -> tuple[str, ...]:
        """On the master: the linked devices of its game that wait for an answer."""
        answered = ("", self._agreed, *self._declined)
        return tuple(
            device
            for device, status in peers.items()
            if status.game in members and status.asks_for_role not in answered
        )

    def answer(self, candidate: Status, *, agreed: bool) -> None:
        if agreed:
            self._agreed = candidate.asks_for_role
        else:
            self._declined = (*self._declined, candidate.asks_for_role)[-MOST_ANSWERS:]

    def stated_in(self, status: Status) -> Status:
        return replace(status, asks_for_role=self._request, agrees_to=self._agreed, declines=self._declined)
