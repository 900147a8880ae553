"""What the leader asks for."""

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.posts import split_gutters, staffed
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_STOCK, PEOPLE, Equipment, Exchange, Pricing, Rules, limits
from tenochtitlan_desk.simulation.assumptions import Assumptions, assumption_limits
from tenochtitlan_desk.wording import lookup

RANGES = {
    "children": limits()["boys"],
    "minutes": limits()["minutes"],
    "people": PEOPLE,
    "bricks": (0, MOST_STOCK),
    "lap_seconds": assumption_limits()["lap_seconds"],
}


class Wish(Struct, frozen=True, kw_only=True):
    children: int
    minutes: int
    bricks: int | None = None
    """Of each colour. None sets no limit."""
    people: int | None = None
    """With the leader. None is as many as the game can use."""
    device: Equipment = "phones"
    exchanges: tuple[Exchange, ...] = ()
    """Empty leaves it to the plan."""
    pricing: Pricing = "after_move"
    assumptions: Assumptions = Assumptions()

    def __post_init__(self) -> None:
        for key, (low, high) in RANGES.items():
            if (value := self.value(key)) is not None and not low <= value <= high:
                shown = f"{value:g}" if isinstance(value, float) else value
                name, advice = lookup(f"wish.{key}"), lookup(f"wish_advice.{key}")
                raise Refusal("wish_out_of_range", name=name, value=shown, low=low, high=high, advice=advice)

    def value(self, key: str) -> float | None:
        """For a key of `RANGES`."""
        value: float | None = getattr(self.assumptions if key == "lap_seconds" else self, key)
        return value

    def with_value(self, key: str, value: float | None) -> "Wish":
        if key == "lap_seconds":
            return self.assuming(replace(self.assumptions, lap_seconds=value))
        if key == "people" and value != self.people:
            return replace(self, people=value)._with_new_posts()
        return replace(self, **{key: value})

    def _with_new_posts(self) -> "Wish":
        """An exchange that remains keeps its device. If none differs from the usual, all is left to the plan."""
        group = Rules(boys=self.children, people=self.people, device=self.device)
        if len(staffed(group).exchanges) < len(self.exchanges) < (self.people or 0):
            group = replace(group, exchanges=split_gutters(len(self.exchanges)))
        usual, devices = staffed(group).exchanges, {one.gutters: one.device for one in self.exchanges}
        kept = tuple(replace(one, device=devices.get(one.gutters) or one.device) for one in usual)
        return replace(self, exchanges=() if kept == usual else kept)

    def assuming(self, assumptions: Assumptions) -> "Wish":
        return replace(self, assumptions=assumptions)
