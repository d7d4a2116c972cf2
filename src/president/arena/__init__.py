"""Measures bots against each other: see `docs/arena.md`. Names load on first use."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from president.arena.bots import load_bot
    from president.arena.standings import Standing, Standings
    from president.arena.tournament import compare

__all__ = ["Standing", "Standings", "compare", "load_bot"]

_HOMES = {"load_bot": "bots", "compare": "tournament"}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'standings')}"), name)
