"""Caches of what battles work out, which the screen empties between one board and the next."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clears: list[Callable[[], None]] = []


def battle_cache(most: int | None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for keys that come from a board or a battle. One old key can hold a whole board's paths."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        _clears.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


def forget_battles() -> None:
    for clear in _clears:
        clear()
