"""What pages, dialogs and the shell have in common: one display record, and actions."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Annotated, Any, TypeVar, cast, get_type_hints

import msgspec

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
