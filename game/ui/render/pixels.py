"""Turns arrays into surfaces, and keeps a bounded store of them."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.core import memory

Field = NDArray[np.floating[Any]]  # rows, then columns, then any channels
Colour = tuple[int, int, int]
Key = TypeVar("Key", bound=Hashable)

_VISIBLE = np.uint32(0xFCFCFCFC)  # 4 or more of 255, in any channel


def smoothstep(low: float, high: float, value: Field) -> Field:
    share: Field = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def coloured(strength: Field, colour: Colour) -> pygame.Surface:
    """An opaque surface that is black where `strength` is 0, and `colour` where it is 1."""
    grey = (np.clip(strength, 0, 1) * 255).astype(np.uint32) * 0x010101
    surface = pygame.Surface(strength.shape[::-1], depth=32)
    pygame.surfarray.blit_array(surface, grey.T)
    surface.fill(colour, special_flags=pygame.BLEND_MULT)
    return surface


def lit_part(image: pygame.Surface) -> pygame.Rect:
    """Without the edges that are too faint to see. Light has no alpha, so every channel counts."""
    seen = pygame.surfarray.pixels2d(image) & _VISIBLE
    xs, ys = (np.flatnonzero(seen.any(axis=axis)).tolist() or [0] for axis in (1, 0))
    return pygame.Rect(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])


class SurfaceStore(dict[Key, pygame.Surface]):
    """Makes a missing surface on demand, and forgets the oldest once it holds too many bytes."""

    def __init__(self, make: Callable[[Key], pygame.Surface], megabytes: int) -> None:
        self._make = make
        self._room = self._size = megabytes * 2**20
        memory.on_release(self.clear)

    def clear(self) -> None:
        super().clear()
        self._room = self._size

    def __missing__(self, key: Key) -> pygame.Surface:
        surface = self._make(key)
        self._room -= _weight(surface)
        while self._room < 0 and self:
            self._room += _weight(self.pop(next(iter(self))))
        self[key] = surface
        return surface


def _weight(surface: pygame.Surface) -> int:
    return 4 * surface.width * surface.height + 512  # even a tiny surface has its bookkeeping
