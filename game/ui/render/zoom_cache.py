"""Caches sprites that are slow to make at a new zoom. A frame that has no time to make one stretches the old one."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

import pygame
from cachetools import FIFOCache

from game.ui.core import memory
from game.ui.render.miniatures import Sprite

Key = TypeVar("Key", bound=Hashable)

_seconds_left = math.inf


@contextmanager
def rationed(seconds: float) -> Iterator[None]:
    """Let all the caches together spend only about this long on sprites that they could stretch instead."""
    global _seconds_left
    _seconds_left = seconds
    try:
        yield
    finally:
        _seconds_left = math.inf


class _Made(NamedTuple):
    ppi: int
    sprite: Sprite


class ZoomCache(Generic[Key]):
    def __init__(self, make: Callable[[Key, int], Sprite], pixels: int) -> None:
        self._make = make
        self._made: FIFOCache[Key, _Made] = FIFOCache(pixels, getsizeof=lambda made: math.prod(made.sprite.image.size))
        self._stretched: dict[Key, _Made] = {}
        memory.on_release(self._clear)

    def get(self, key: Key, ppi: int) -> Sprite:
        global _seconds_left
        made = self._made.get(key)
        if made and made.ppi == ppi:
            return made.sprite
        if made and _seconds_left <= 0:
            if key not in self._stretched or self._stretched[key].ppi != ppi:
                self._stretched[key] = _Made(ppi, stretched(made.sprite, ppi / made.ppi))
            return self._stretched[key].sprite
        began = time.perf_counter()
        made = self._made[key] = _Made(ppi, self._make(key, ppi))
        self._stretched.pop(key, None)
        _seconds_left -= time.perf_counter() - began
        return made.sprite

    def holds(self, key: Key, ppi: int) -> bool:
        """Return whether `get` gives the real sprite, and not a stretched one."""
        return key in self._made and self._made[key].ppi == ppi

    def _clear(self) -> None:
        self._made.clear()
        self._stretched.clear()


def stretched(sprite: Sprite, by: float) -> Sprite:
    image, (x, y) = sprite
    size = round(image.width * by), round(image.height * by)
    return Sprite(pygame.transform.scale(image, size), (round(x * by), round(y * by)))
