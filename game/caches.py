"""Caches for results that belong to a battle. The interface empties them all between boards."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, ParamSpec, TypeVar, cast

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


class worked_out_once(Generic[T]):
    """A `cached_property` without the lock that Python 3.11 takes, which costs more than most of the bots' facts."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: object, kind: object = None) -> T:
        fact = self._work_out(owner)
        setattr(owner, self._name, fact)
        return fact


def forget_battles() -> None:
    for clear in _clears:
        clear()
