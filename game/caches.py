"""Caches for results that belong to a battle. The interface empties them all between boards."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clears: list[Callable[[], None]] = []


def battle_cache(most: int | None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Return an `lru_cache` that `forget_battles` empties, since one old key can keep a board's paths in memory."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        _clears.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


def forget_battles() -> None:
    for clear in _clears:
        clear()
