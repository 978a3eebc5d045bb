"""Keeps the garbage collector out of a battle's frames, without keeping what the battle used once it is over."""

import gc
from collections.abc import Callable
from weakref import WeakMethod

from game.caches import forget_battles

_stores: list[WeakMethod[Callable[[], None]]] = []


def on_release(empty: Callable[[], None]) -> None:
    """`empty` is a method that drops pictures which can be made again. Its object may outlive its battle."""
    _stores.append(WeakMethod(empty))


def release() -> None:
    """Frees the last battle's pictures, and all that was worked out about its board. Call it before making more."""
    forget_battles()
    gc.unfreeze()
    gc.collect()
    _stores[:] = [store for store in _stores if store()]
    for store in _stores:
        if empty := store():
            empty()


def set_aside() -> None:
    """A full collection walks every object in the game, which takes several frames. Those made so far are exempt."""
    gc.freeze()
