"""Draws the plates with cut corners that lie behind panels, buttons and tags."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.core.theme import CYAN, EDGE, GOLD, INK


class Metal(NamedTuple):
    """The colours of a plate: its edge, and the two ends of its gradient."""

    edge: str
    top: str
    bottom: str


PANEL = Metal(EDGE, "#22272b", "#101316")
BUTTON = Metal("#555c60", "#353c42", "#1b2024")
HOVERED = Metal(CYAN, "#3f4b54", "#222a30")
CHOSEN = Metal(GOLD, "#6a4c16", "#2a200e")
DANGER = Metal("#b84438", "#55201a", "#24100e")
DISABLED = Metal("#353a3d", "#202427", "#15181a")
BAIZE = Metal("#0a0c0a", "#14241c", "#1e382a")
WELL = Metal("#2c3134", INK, "#101316")
_LARGEST_KEPT = 200_000  # pixels


def tag_metal(colour: str) -> Metal:
    return Metal(colour, "#16191c", INK)


@cache
def _grain() -> pygame.Surface:
    return pygame.surfarray.make_surface(np.random.default_rng(1).integers(0, 6, (256, 256, 1)).repeat(3, axis=2))


def plate(size: tuple[int, int], metal: Metal, cut: int) -> pygame.Surface:
    return (_cached_plate if size[0] * size[1] <= _LARGEST_KEPT else _paint_plate)(size, metal, cut)


def _paint_plate(size: tuple[int, int], metal: Metal, cut: int) -> pygame.Surface:
    width, height = size
    ends = pygame.Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), metal.top)
    ends.set_at((0, 1), metal.bottom)
    surface = pygame.transform.scale(pygame.transform.smoothscale(ends, (1, height)), size)
    grain = [(_grain(), (x, y)) for x in range(0, width, 256) for y in range(0, height, 256)]
    surface.fblits(grain, pygame.BLEND_RGB_ADD)
    right, bottom = width - 1, height - 1
    for corner in (
        [(right - cut, 0), (right, 0), (right, cut)],
        [(0, bottom - cut), (0, bottom), (cut, bottom)],
    ):
        pygame.draw.polygon(surface, (0, 0, 0, 0), corner)
    rim = [(0, 0), (right - cut, 0), (right, cut), (right, bottom), (cut, bottom), (0, bottom - cut)]
    pygame.draw.lines(surface, metal.edge, True, rim, max(2, cut // 4))
    return surface


_cached_plate = lru_cache(maxsize=16)(_paint_plate)


def cast_shadow(target: pygame.Surface, rect: pygame.Rect, spread: int) -> None:
    """Draw a soft shadow that is `spread` pixels larger than the plate on every side.

    The target must be transparent there.
    """
    for step in range(spread + 1):
        grown = 2 * (spread - step)
        ring = 0 if step == spread else 1
        pygame.draw.rect(target, (0, 0, 0, 170 * (step + 1) // (spread + 1)), rect.inflate(grown, grown), ring)
