"""Keeps garbage collection out of a battle's frames, and frees the battle's memory once it is over."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakMethod

from game.caches import forget_battles

_stores: list[WeakMethod[Callable[[], None]]] = []


def on_release(empty: Callable[[], None]) -> None:
    """Register a method that `release` calls to drop pictures that can be made again.

    This is needed because its object may outlive its battle.
    """
    _stores.append(WeakMethod(empty))


def release() -> None:
    """Free the last battle's pictures and everything cached about its board. Call this before making more."""
    forget_battles()
    gc.unfreeze()
    gc.collect()
    _stores[:] = [store for store in _stores if store()]
    for store in _stores:
        if empty := store():
            empty()


def set_aside() -> None:
    """Exempt all existing objects from garbage collection, because walking them all would take several frames."""
    gc.freeze()


@contextmanager
def uncollected() -> Iterator[None]:
    """Collect no garbage during a slow frame, and set its many new objects aside for the frames that follow."""
    gc.disable()
    try:
        yield
    finally:
        set_aside()
        gc.enable()
