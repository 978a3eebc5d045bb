"""Helps to compute pictures as arrays and to turn them into surfaces."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]  # rows, then columns, then any channels
Colour = tuple[int, int, int]

_VISIBLE = np.uint32(0xFCFCFCFC)  # This masks the bits that are set when any channel is at least 4 of 255.


def smoothstep(low: float, high: float, value: Field) -> Field:
    share: Field = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def coloured(strength: Field, colour: Colour) -> pygame.Surface:
    """Return an opaque surface that is black where `strength` is 0, and `colour` where it is 1."""
    grey = (np.clip(strength, 0, 1) * 255).astype(np.uint32) * 0x010101
    surface = pygame.Surface(strength.shape[::-1], depth=32)
    pygame.surfarray.blit_array(surface, grey.T)
    surface.fill(colour, special_flags=pygame.BLEND_MULT)
    return surface


def around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    """Return the strips of a rectangle that lie outside another."""
    if not (hole := hole.clip(whole)):
        return [whole]
    strips = (
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return list(filter(None, strips))


def merged(rects: Iterable[pygame.Rect], whole: pygame.Rect, overhead: int = 0) -> list[pygame.Rect]:
    """Clip rectangles to a whole, and join them wherever painting their union is no more work than painting both.

    Each rectangle costs its area and the `overhead`.
    """
    joined: list[pygame.Rect] = []
    work = 0
    for rect in filter(None, map(whole.clip, rects)):
        alone = rect.width * rect.height + overhead
        for index in rect.inflate(2, 2).collidelistall(joined):
            both = (other := joined[index]).union(rect)
            if (added := both.width * both.height - other.width * other.height) <= alone:
                joined[index], work = both, work + added
                break
        else:
            joined.append(rect)
            work += alone
    return joined if work < whole.width * whole.height else [whole]


def lit_part(image: pygame.Surface) -> pygame.Rect:
    """Return an image's bounds without the edges that are too faint to see.

    A light has no alpha, so every channel counts.
    """
    seen = pygame.surfarray.pixels2d(image) & _VISIBLE
    xs, ys = (np.flatnonzero(seen.any(axis=axis)).tolist() or [0] for axis in (1, 0))
    return pygame.Rect(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])
