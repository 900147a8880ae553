"""What pages, dialogs and the shell have in common: one display record, and actions."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Annotated, Any, ClassVar, Protocol, TypeVar, cast, get_type_hints

import msgspec

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.offers import Offer

F = TypeVar("F", bound=Callable[..., None])
Index = Annotated[int, msgspec.Meta(ge=0)]


class Screen:
    def view(self) -> object:
        """Derives the display record. Changes nothing."""
        raise NotImplementedError


def action(method: F) -> F:
    """Offers a method to the front end. It runs only with arguments that fit its annotations."""

    @wraps(method)
    def checked(self: Screen, *arguments: object) -> None:
        kinds = parameters(checked)
        method(self, *(msgspec.convert(value, kind) for value, kind in zip(arguments, kinds, strict=True)))

    vars(checked)["is_action"] = True
    return cast("F", checked)


@cache
def parameters(method: Callable[..., None]) -> list[Any]:
    return [kind for name, kind in get_type_hints(method, include_extras=True).items() if name != "return"]


def actions(kind: type[Screen]) -> dict[str, Callable[..., None]]:
    return {name: method for name in dir(kind) if hasattr(method := getattr(kind, name), "is_action")}


class ShownPage(Protocol):
    """What the frame asks of a `Page`, where each of these is explained."""

    live: ClassVar[bool]
    framed: ClassVar[bool]
    of_teams: ClassVar[bool]
    has_tabs: ClassVar[bool]
    desk: Desk

    def view(self) -> object: ...
    def title(self) -> str: ...
    def colour(self) -> Colour | None: ...
    def busy(self) -> bool: ...
    def presents(self) -> bool: ...
    def serving(self) -> bool: ...
    def pause_keys(self) -> list[Offer] | None: ...
    def last_instruction(self) -> str: ...
    def may_leave(self, leave: Callable[[], None]) -> None: ...
    def close(self) -> None: ...
