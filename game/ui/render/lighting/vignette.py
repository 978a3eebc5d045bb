"""Darkens the screen's corners by day.

The shading is a stack of thin strips, of which only a few dozen differ. Those stay in the processor's cache, where one
screen-sized picture would not.
"""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.render.pixels import coloured, smoothstep

CORNER_SHADE = 0.22  # at the middle of an edge
STRIP = 4  # pixels
SHADES = 127


@lru_cache(maxsize=1)
def corners(size: tuple[int, int]) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """Return the strips and their positions, to be multiplied into the screen."""
    from_middle = (np.abs(np.linspace(-1, 1, count)) for count in (size[0], -(-size[1] // STRIP)))
    across, down = (1 - CORNER_SHADE * smoothstep(0.45, 1.1, side) for side in from_middle)
    shades = np.rint(down * SHADES).astype(int).tolist()
    strips = {shade: coloured(np.tile(across * shade / SHADES, (STRIP, 1)), (255, 255, 255)) for shade in set(shades)}
    return [(strips[shade], (0, row * STRIP)) for row, shade in enumerate(shades)]
