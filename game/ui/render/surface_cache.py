"""Caches of surfaces that are limited by their total number of pixels, and are emptied when a battle is left."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import pygame
from cachetools import LRUCache

from game.ui.core import memory

Key = TypeVar("Key", bound=Hashable)

_OVERHEAD = 128  # what a surface costs besides its pixels, counted in pixels


class SurfaceCache(LRUCache[Key, pygame.Surface]):
    """Drops the least recently used surface when it is full. Use it for surfaces that are slow to make."""

    def __init__(self, pixels: int) -> None:
        super().__init__(pixels, getsizeof=_pixels)
        memory.on_release(self.clear)

    def get_or_make(self, key: Key, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        try:
            return self[key]
        except KeyError:
            surface = make()
        if _pixels(surface) <= self.maxsize:
            self[key] = surface
        return surface

    def resized(self, pixels: int) -> "SurfaceCache[Key]":
        """Return a cache with this limit that holds as many of these surfaces as fit."""
        if pixels == self.maxsize:
            return self
        other: SurfaceCache[Key] = SurfaceCache(pixels)
        other.update((key, surface) for key, surface in self.items() if _pixels(surface) <= pixels)
        return other


class SpriteCache(dict[Key, pygame.Surface]):
    """Makes a missing surface from its key, and drops the oldest when it is full.

    A lookup is as fast as a dictionary's. Use it for sprites, hundreds of which are looked up in every frame.
    """

    def __init__(self, make: Callable[[Key], pygame.Surface], pixels: int) -> None:
        self._make, self._most, self._used = make, pixels, 0
        memory.on_release(self.clear)

    def __missing__(self, key: Key) -> pygame.Surface:
        surface = self[key] = self._make(key)
        self._used += _pixels(surface) + _OVERHEAD
        while self._used > self._most:
            self._used -= _pixels(self.pop(next(iter(self)))) + _OVERHEAD
        return surface

    def clear(self) -> None:
        super().clear()
        self._used = 0


def _pixels(surface: pygame.Surface) -> int:
    return surface.width * surface.height
