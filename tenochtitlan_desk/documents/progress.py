"""How a long piece of writing tells how far it is."""

from collections.abc import Callable

Progress = Callable[[float, str], None]
"""Hears the share that is done, from 0 to 1, and what is being made. It may raise to stop the work."""


def unheard(share: float, making: str) -> None:
    pass
